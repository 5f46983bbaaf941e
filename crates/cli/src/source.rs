//! The input that most commands take: found, decoded, read, and its messages reported.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use encoding_rs::Encoding;
use gridstep_engine::{Input, Message, decode};

use crate::failure::Failure;
use crate::report;
use crate::words::{self, say};

#[derive(clap::Args)]
pub struct InputArgs {
    /// The input file [default: standard input]
    file: Option<PathBuf>,
}

impl InputArgs {
    /// Runs `action` on the input. An error in any of its games fails the command afterwards.
    pub fn with_input(
        &self,
        action: impl FnOnce(&Input) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let name = self.path().map_or("<stdin>".into(), |path| path.to_string_lossy());
        let refuse = |text: &str, error: &Message| {
            report::message(&name, text, error);
            Failure::BadInput
        };
        let unreadable = |error: io::Error| words::cannot_read(&*name, &*error.to_string());
        let bytes = self.bytes().map_err(|error| Failure::Usage(unreadable(error)))?;
        let text = decode::decode(bytes, &decode_legacy).map_err(|error| refuse("", &error))?;
        let input = Input::read(&text).map_err(|error| refuse(&text, &error))?;

        for note in &input.notes {
            report::message(&name, &text, note);
        }
        action(&input)?;
        input
            .errors()
            .map(|error| refuse(&text, error))
            .reduce(|first, _| first)
            .map_or(Ok(()), Err)
    }

    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| *path != "-")
    }

    /// Reads no more than it takes to know that the text is too long.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let most = decode::MOST_BYTES as u64 + 1;
        let mut bytes = Vec::new();
        if let Some(path) = self.path() {
            let file = File::open(path)?;
            bytes.reserve(file.metadata()?.len().min(most) as usize);
            file.take(most).read_to_end(&mut bytes)?;
        } else {
            if io::stdin().is_terminal() {
                report::aside(&say(&words::waiting_for_input()));
            }
            io::stdin().take(most).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }
}

fn decode_legacy(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = Encoding::for_label(label.as_bytes())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}
