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
    let mut count = 0;
    while count < most
        && let Some(after) = line(rest, width, fields, &mut values)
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
    values: &mut Vec<i32>,
) -> Option<&'a [u8]> {
    for index in 0..width {
        if index > 0 {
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
