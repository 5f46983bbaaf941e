# Lists throughout, and letters for directions.
N = int(input())
K = int(input())
apples = [list(map(int, input().split())) for i in range(K)]
L = int(input())
orders = [input().split() for i in range(L)]
left = {'E': 'N', 'N': 'W', 'W': 'S', 'S': 'E'}
right = {'E': 'S', 'S': 'W', 'W': 'N', 'N': 'E'}
step = {'E': (0, 1), 'W': (0, -1), 'S': (1, 0), 'N': (-1, 0)}
snake = [[1, 1]]
face = 'E'
time = 0
while 1:
    time = time + 1
    head = [snake[0][0] + step[face][0], snake[0][1] + step[face][1]]
    if min(head) < 1 or max(head) > N or head in snake:
        print(time)
        break
    snake.insert(0, head)
    if head in apples:
        apples.remove(head)
    else:
        snake.pop()
    if len(orders) > 0 and int(orders[0][0]) == time:
        if orders.pop(0)[1] == 'L':
            face = left[face]
        else:
            face = right[face]
