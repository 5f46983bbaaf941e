//! Its names, outcomes, rules and examples.

use super::*;

pub static INFO: Info = Info {
    seconds: 2,
    title: Text("Population Shift", "인구 이동"),
    unit: Unit::DAY,
    emblem: art::COUNTRY,
    outcomes: &[&SHARED],
    keywords: &["union", "countr", "인구", "연합"],
    ..Info::new("population", 16234, art::SYMBOLS, &MANUAL)
};

pub static SHARED: Outcome = Outcome::plain("shared");

manual! {
    input
        "Input: N L R, then N rows of N populations."
        "입력: N L R, 각 나라의 인구 N줄."
    step
        "Each day, the border between two neighbours opens if their populations differ by at least L and at most R."
        "매일, 이웃한 두 나라의 인구 차이가 L 이상 R 이하이면 그 국경이 열립니다."
    step
        "Cells that open borders connect make a group. Each of its cells gets the group’s total divided by its number of cells, rounded down."
        "열린 국경으로 이어진 나라들이 한 연합입니다. 각 나라의 인구는 연합의 총인구를 나라 수로 나눈 값(내림)이 됩니다."
    output
        "Output: the number of days on which any border opened."
        "출력: 국경이 하나라도 열린 날의 수."
    work "100 × N². A game of more than 5,000 days is refused too"

    example "A restless continent" "들썩이는 대륙"
        "5 8 30\n90 70 10 0 35\n60 20 15 80 100\n5 45 95 55 30\n25 85 40 10 75\n\
         65 0 50 100 20\n"
    example "Both L and R count" "L과 R도 포함"
        "2 10 20\n10 20\n50 70\n"
    example "Two groups in one day" "하루에 연합이 둘"
        "3 5 10\n10 15 90\n60 60 95\n60 60 60\n"
    example "The division rounds down" "나눈 값은 내림"
        "2 1 3\n0 3\n9 4\n"
    example "Joined the long way round" "돌아서 이어지는 나라"
        "2 10 15\n10 20\n40 30\n"
    example "No border ever opens" "국경이 열리지 않는 경우"
        "2 30 40\n50 55\n60 0\n"
}
