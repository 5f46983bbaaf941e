//! The text between two boards of a collection, and whose titles and authors it gives.

use std::rc::Rc;

use gridstep_engine::Level;

/// How the keys begin that other programs write. A line with any other key may be a title.
const KNOWN_KEYS: [&str; 17] = [
    "collection",
    "comment",
    "date",
    "description",
    "difficulty",
    "email",
    "home",
    "http",
    "licen",
    "moves",
    "note",
    "pushes",
    "set",
    "solution",
    "source",
    "url",
    "web",
];

/// What the previous line was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Above {
    Blank,
    Board,
    SolutionTitle,
    Text,
}

/// The key and value of a line like `Author: Kim`.
pub fn property(text: &str) -> Option<(String, &str)> {
    let (key, value) = text.split_once(':')?;
    let is_name =
        key.len() <= 24 && key.chars().all(|c| c.is_ascii_alphabetic() || " -".contains(c));
    is_name.then(|| (key.trim_ascii_end().to_ascii_lowercase(), value.trim()))
}

#[derive(Default)]
pub struct Notes {
    title: Option<String>,
    author: Option<String>,
    copyright: Option<String>,
    /// A `; label` on the very line after the board above.
    label: Option<String>,
    /// The last line that could be the title of what follows.
    pub last_line: Option<String>,
    /// Whether there is no blank line between that and the board below.
    pub touches_board: bool,
}

impl Notes {
    pub fn add(&mut self, line: &str, above: Above) {
        let text = line.trim_start_matches(';').trim();
        match property(text) {
            Some((key, value)) => {
                let field = match key.as_str() {
                    "title" => &mut self.title,
                    "author" => &mut self.author,
                    "copyright" => &mut self.copyright,
                    _ => {
                        let is_known = KNOWN_KEYS.iter().any(|known| key.starts_with(known));
                        if above == Above::Blank && !is_known && !value.is_empty() {
                            self.last_line = Some(text.into());
                        }
                        return;
                    }
                };
                *field = field.take().or((!value.is_empty()).then(|| value.into()));
            }
            None if text.is_empty() => {}
            None => {
                if above == Above::Board && line.starts_with(';') {
                    self.label = Some(text.into());
                }
                self.last_line = Some(text.into());
            }
        }
    }

    fn credit(&self) -> Option<Rc<str>> {
        self.author.as_deref().or(self.copyright.as_deref()).map(Rc::from)
    }
}

/// `notes` has an entry before each level and one after the last. Files differ in whether titles
/// and labels lead their boards or trail them, and the two ends of the file show which.
pub fn assign(notes: &[Notes], levels: &mut [Level]) {
    let (Some(head), Some(tail)) = (notes.first(), notes.last()) else { return };
    let titles_lead = tail.title.is_none() && notes.iter().rev().skip(1).all(|n| n.title.is_some());
    let labels_trail = tail.label.is_some() && !(head.touches_board && head.last_line.is_some());
    let author = head.credit();
    for (level, pair) in levels.iter_mut().zip(notes.windows(2)) {
        let (above, below) = (&pair[0], &pair[1]);
        let own = if titles_lead { above } else { below };
        // Where labels lead, one that lacks its blank line touches the board before its own.
        let cramped = above.label.as_ref().filter(|_| head.last_line.is_some());
        let label =
            if labels_trail { below.label.as_ref() } else { above.last_line.as_ref().or(cramped) };
        level.title = own.title.as_ref().or(label).cloned().unwrap_or_default();
        level.author = own.credit().or_else(|| author.clone());
    }
}
