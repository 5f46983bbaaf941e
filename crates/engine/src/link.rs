//! Share links. Once released, a version of this format never changes: see `docs/sharing.md`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::Phrase;
use crate::limits::{self, Limit};
use crate::read::number;

const VERSION: usize = 1;
/// Room for the line with the game and the move.
const LONGEST_HEADER: usize = 32;
/// The characters that the shortest text takes.
const LEAST_DATA: usize = 16;
/// Past this many bytes, the best compression takes too long for what it gains.
const LONG_TEXT: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Link {
    pub text: String,
    /// The index of the selected game.
    pub game: usize,
    /// The number of moves played.
    pub at: usize,
}

impl Link {
    /// What follows the `#`. Line ends become LF, as they do in the page's input field.
    pub fn fragment(&self) -> String {
        let text = self.text.replace("\r\n", "\n").replace('\r', "\n");
        let payload = format!("{} {}\n{}", self.game, self.at, text.trim_start_matches('\u{feff}'));
        let level = if payload.len() > LONG_TEXT { 3 } else { 10 };
        format!("v{VERSION}.{}", BASE64.encode(compress_to_vec_zlib(payload.as_bytes(), level)))
    }

    /// A fragment such as `top` is a place in a page, and no damaged link.
    pub fn resembles(fragment: &str) -> bool {
        let version = fragment.strip_prefix('v').map(|rest| rest.bytes().next());
        let has_data = fragment.split_once('.').is_some_and(|(_, data)| data.len() >= LEAST_DATA);
        has_data || version.is_some_and(|digit| digit.is_none_or(|digit| digit.is_ascii_digit()))
    }

    pub fn from_fragment(fragment: &str) -> Result<Self, Phrase> {
        let (version, data) = fragment.split_once('.').unwrap_or((fragment, ""));
        match version.strip_prefix('v').and_then(number) {
            Some(VERSION) => Self::from_version_1(data),
            Some(newer) if newer > VERSION => Err(words::newer_link()),
            _ if version == "v" => Err(words::cut_link()),
            _ => Err(words::damaged_link()),
        }
    }

    fn from_version_1(data: &str) -> Result<Self, Phrase> {
        // The rest of a sentence, or a tracker's query, often ends up inside a link.
        let is_foreign = |symbol: char| !symbol.is_ascii_alphanumeric() && !"-_".contains(symbol);
        let data = data.split(is_foreign).next().unwrap_or_default();
        // A cut can fall inside a group of four. Without that group it is still seen as a cut.
        let whole_groups = data.get(..data.len() / 4 * 4).unwrap_or(data);
        let bytes = BASE64.decode(data).or_else(|_| BASE64.decode(whole_groups));
        let bytes = bytes.map_err(|_| words::damaged_link())?;
        let payload = decompress_to_vec_zlib_with_limit(&bytes, limits::TEXT + LONGEST_HEADER);
        let payload = payload.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => words::oversized_link(Limit::Text.passed()),
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => {
                words::cut_link()
            }
            _ => words::damaged_link(),
        })?;
        String::from_utf8(payload).ok().and_then(Self::from_payload).ok_or_else(words::damaged_link)
    }

    fn from_payload(payload: String) -> Option<Self> {
        let (header, text) = payload.split_once('\n')?;
        let (game, at) = header.split_once(' ')?;
        Some(Self { text: text.into(), game: number(game)?, at: number(at)? })
    }
}

mod words {
    crate::phrases! {
        cut_link()
            "This link is cut short. Ask for the whole of it, or for the input as a file."
            "링크가 중간에 잘렸습니다. 전체 링크나 입력 파일을 다시 받아 주세요."
        damaged_link()
            "This link is damaged. Ask for it to be sent again."
            "링크가 손상되었습니다. 링크를 다시 받아 주세요."
        newer_link()
            "This link was made by a newer version of Gridstep. Reload, or open it on a newer copy."
            "더 새로운 버전의 Gridstep에서 만든 링크입니다. 새로 고치거나 최신 버전에서 열어 주세요."
        oversized_link(limit)
            "This link expands {limit}."
            "링크에 담긴 내용이 {limit}."
    }
}
