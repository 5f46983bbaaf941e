//! The quick way through lines that are written just as the judge writes them.

use crate::form::{Choices, Field};

/// No more digits than this can be past [`Field::LARGEST`].
const MOST_DIGITS: usize = 9;

/// The values of as many as `most` lines, up to the first that needs a closer look, and the bytes that
/// they take. The last of the fields repeats, to the `width` of a line.
pub fn lines(text: &str, most: usize, width: usize, fields: &[Field]) -> (Vec<i32>, usize) {
    let mut rest = text.as_bytes();
    // A count may be a lie, and a value takes two bytes at least.
    let mut values = Vec::with_capacity(most.saturating_mul(width).min(rest.len().div_ceil(2)));
    // Nearly all the values of a large board have one digit.
    let digits = std::array::from_fn(|digit| fields.len() == 1 && fields[0].takes(digit as i32));
    let mut count = 0;
    while count < most
        && let Some(after) = line(rest, width, fields, &digits, &mut values)
    {
        rest = after;
        count += 1;
    }
    values.truncate(count * width);
    (values, text.len() - rest.len())
}

fn line<'a>(
    mut rest: &'a [u8],
    width: usize,
    fields: &[Field],
    digits: &[bool; 10],
    values: &mut Vec<i32>,
) -> Option<&'a [u8]> {
    let is_a_digit = |pair: &&[u8]| matches!(pair, [digit @ b'0'..=b'9', b' '] if digits[usize::from(digit - b'0')]);
    let first = rest.chunks_exact(2).take(width.saturating_sub(1)).take_while(is_a_digit).count();
    values.extend(rest[..2 * first].chunks_exact(2).map(|pair| i32::from(pair[0] - b'0')));
    rest = &rest[2 * first..];
    for index in first..width {
        if index > first {
            let [b' ', after @ ..] = rest else { return None };
            rest = after;
        }
        let field = &fields[index.min(fields.len() - 1)];
        let value = match &field.choices {
            Choices::Letters(_) => (*rest.split_off_first()?).into(),
            _ => integer(&mut rest)?,
        };
        if !field.takes(value) {
            return None;
        }
        values.push(value);
    }
    match rest.strip_prefix(b" ").unwrap_or(rest) {
        [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] | next @ [] => Some(next),
        _ => None,
    }
}

#[inline]
fn integer(rest: &mut &[u8]) -> Option<i32> {
    let is_negative = rest.first() == Some(&b'-');
    let digits = &rest[usize::from(is_negative)..];
    let mut value = 0;
    let mut length = 0;
    while length < MOST_DIGITS
        && let Some(digit @ b'0'..=b'9') = digits.get(length)
    {
        value = 10 * value + i32::from(digit - b'0');
        length += 1;
    }
    *rest = &digits[length..];
    (length > 0).then_some(if is_negative { -value } else { value })
}
