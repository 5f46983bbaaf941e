//! What a program for this problem would keep.

use super::Population;
use crate::prelude::*;

impl Followable for Population {
    const FACTS: &[Fact<Self>] = &[Fact::<Self>::new(Text("the populations", "인구"), |land| {
        Kept::grid(&land.people, i64::from)
    })];
}
