//! Input past these is refused before memory is spent on it.

/// Rows, or columns, of one board.
pub const SIDE: usize = 1_000;
/// Moves of one game.
pub const MOVES: usize = 1_000_000;
/// Games of one input.
pub const GAMES: usize = 100_000;
/// Bytes of text, counted after any expansion.
pub const TEXT: usize = 16 << 20;
