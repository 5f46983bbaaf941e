gridstep_engine::phrases! {
    standing(total, sharks)
        "total size {total} caught, {sharks|shark|sharks} left"
        "잡은 크기 합 {total}, 남은 상어 {sharks}마리"

    catches(column, row, size)
        "In column {column} the topmost shark is in row {row}. The angler catches it, of size {size}."
        "{column}열에서 가장 위에 있는 {row}행의 상어(크기 {size})를 잡습니다."
    misses(column)
        "Column {column} has no shark, so the angler catches nothing."
        "{column}열에는 상어가 없어 아무것도 잡지 못합니다."
    swim()
        "Each shark swims as many cells as its speed, and turns round at the walls."
        "상어들이 속력만큼 움직이고, 벽에서는 방향을 바꿉니다."
    eat(swim, count)
        "{swim} {count|ends|end} in a cell with a larger one, which eats them."
        "{swim} {count}마리가 더 큰 상어와 같은 칸에 도착해 잡아먹힙니다."
    none_swim() "No shark is left to swim." "움직일 상어가 없습니다."

    same_cell() "another shark starts in this cell" "이 칸에는 이미 다른 상어가 있습니다"
    same_size()
        "another shark has this size, so neither would be the larger"
        "크기가 같은 상어가 또 있어, 어느 쪽이 큰지 정할 수 없습니다"
}
