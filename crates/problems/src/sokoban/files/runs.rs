//! Run lengths, as in `3#` and `2(3(#-)#)`. Rows and moves both have them.

use gridstep_engine::Phrase;
use gridstep_engine::limits::{self, Limit};

use super::words;

/// Expands symbols into `out` as they come, and never past its limit.
pub struct Runs<'a> {
    out: &'a mut Vec<u8>,
    most: usize,
    limit: Limit,
    count: Option<usize>,
    /// Where each open group starts in `out`, and how often it stands.
    groups: Vec<(usize, usize)>,
}

impl<'a> Runs<'a> {
    pub fn new(out: &'a mut Vec<u8>, most: usize, limit: Limit) -> Self {
        Self { out, most, limit, count: None, groups: Vec::new() }
    }

    pub fn is_syntax(symbol: char) -> bool {
        matches!(symbol, '0'..='9' | '(' | ')')
    }

    pub fn push(&mut self, symbol: u8) -> Result<(), Phrase> {
        match symbol {
            b'0'..=b'9' => {
                let tens = self.count.unwrap_or(0).saturating_mul(10);
                self.count = Some(tens.saturating_add((symbol - b'0').into()));
                Ok(())
            }
            b'(' if self.groups.len() == limits::NESTING => Err(Limit::Nesting.passed()),
            b'(' => self.take_count().map(|times| self.groups.push((self.out.len(), times))),
            b')' if self.count.is_some() => Err(words::lone_count()),
            b')' => {
                let (start, times) = self.groups.pop().ok_or_else(words::unopened_group)?;
                self.repeat(start, times)
            }
            _ => {
                let times = self.take_count()?;
                self.out.push(symbol);
                self.repeat(self.out.len() - 1, times)
            }
        }
    }

    pub fn finish(self) -> Result<(), Phrase> {
        match (self.count, self.groups.is_empty()) {
            (Some(_), _) => Err(words::lone_count()),
            (None, false) => Err(words::unclosed_group()),
            (None, true) => Ok(()),
        }
    }

    /// Without zero, no work is ever thrown away, so the limit on size bounds the time too.
    fn take_count(&mut self) -> Result<usize, Phrase> {
        Some(self.count.take().unwrap_or(1))
            .filter(|&times| times > 0)
            .ok_or_else(words::zero_count)
    }

    fn repeat(&mut self, start: usize, times: usize) -> Result<(), Phrase> {
        let end = (self.out.len() - start).saturating_mul(times).saturating_add(start);
        if end > self.most {
            return Err(self.limit.passed());
        }
        while self.out.len() < end {
            let length = (self.out.len() - start).min(end - self.out.len());
            self.out.extend_from_within(start..start + length);
        }
        Ok(())
    }
}
