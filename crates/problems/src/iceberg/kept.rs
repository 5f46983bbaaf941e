//! What a program for this problem would keep.

use super::*;

impl Followable for Iceberg {
    const FACTS: &[Fact<Self>] = &[Fact::new(Text("the heights", "높이"), |berg: &Self| {
        Kept::grid(&berg.heights, i64::from)
    })
    .drawn(|heights, board| heights.tile(board, art::symbol_of))];

    /// The last year is melted in full, before its pieces are counted.
    const FINISHES_LAST_STEP: bool = true;
}
