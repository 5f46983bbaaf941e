//! Its input, and the judge's guarantees about it.

use super::*;

impl Declared for Gears {
    fn form() -> Form {
        Form::default()
            .board(Field::cell_among(&[0, 1]), Spacing::Packed)
            .line([Field::move_count("K", Text("the number of commands", "회전 횟수"), 100)])
            .moves([
                Field::choice("gear", Text("the gear", "톱니바퀴 번호"), &[1, 2, 3, 4]),
                Field::choice("direction", Text("the direction", "방향"), &[CLOCKWISE, -CLOCKWISE]),
            ])
            .with_size(GEARS, TEETH)
    }

    fn drawn(_: usize, _: usize) -> (usize, usize) {
        (art::SPAN, art::SPAN * GEARS)
    }
}
