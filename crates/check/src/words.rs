gridstep_engine::phrases! {
    passed(tests) "Passed {tests|test|tests}" "테스트 {tests}개 통과"
    wrong_answer() "Wrong answer" "틀렸습니다"
    crash() "Crash" "런타임 에러"
    time_limit(limit) "Time limit exceeded ({limit} ms)" "시간 초과({limit} ms)"
    output_limit(limit) "Output limit exceeded ({limit} MiB)" "출력 초과({limit} MiB)"

    in_game(game) "Look at game {game}." "{game}번 게임을 보세요."
    only_among_games(game)
        "Game {game} passes on its own, and fails together with the others here."
        "{game}번 게임만 넣으면 통과하지만, 다른 게임과 함께 넣으면 실패합니다."
    wrong_at(number, before)
        "The program is right for {before|move|moves}, and goes wrong with move {number}."
        "{before}번째 이동까지는 맞고, {number}번째 이동에서 틀립니다."
    wrong_at_once()
        "The program goes wrong with move 1, or else in reading or printing this board."
        "1번째 이동에서 틀립니다. 이 보드를 읽거나 출력하는 부분이 원인일 수도 있습니다."
    rule_in_play(sentence) "By the rules, {sentence}" "규칙대로라면 {sentence}"
    step_by_the_rules(step, number, sentence)
        "{step} {number}, by the rules: {sentence}"
        "규칙대로의 {step} {number}: {sentence}"
    ignored_key(end)
        "By the rules that move is ignored: the game was over after move {end}."
        "규칙대로라면 이 이동은 무시됩니다. 게임은 {end}번째 이동에서 이미 끝났습니다."
    fails_first_test() "This is the first test, and the smallest." "가장 작은 첫 번째 테스트에서 실패했습니다."
    hangs()
        "The input is small, so an endless loop is likelier than slow code."
        "입력이 작으므로, 느린 코드보다는 무한 루프일 가능성이 큽니다."
    too_slow()
        "All the smaller tests passed, so the program may just be too slow for an input this large."
        "더 작은 테스트는 모두 통과했습니다. 이만큼 큰 입력에는 프로그램이 너무 느린 것일 수 있습니다."
}
