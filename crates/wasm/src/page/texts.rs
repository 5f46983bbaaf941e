//! Text in and out: files, links, and the selected game written in other ways.

use gridstep_engine::{Link, Outcome, Phrase, Setup, judge_input};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Workspace;
use crate::values::{self, to_js};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Opened {
    Link(Link),
    Refused(Phrase),
}

#[wasm_bindgen]
impl Workspace {
    /// The text of a file, in whichever encoding it came.
    pub fn decode(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayBuffer")] bytes: &JsValue,
    ) -> Result<String, JsValue> {
        values::text(bytes)
    }

    #[wasm_bindgen(js_name = makeFragment)]
    pub fn make_fragment(&self, text: String, game: usize, at: usize) -> String {
        Link { text, game, at }.fragment()
    }

    #[wasm_bindgen(js_name = openFragment)]
    pub fn open_fragment(&self, fragment: &str) -> Result<Ts<Opened>, JsValue> {
        to_js(&Link::from_fragment(fragment).map_or_else(Opened::Refused, Opened::Link))
    }

    /// The selected game as an input of its own, with its credits.
    #[wasm_bindgen(js_name = gameAlone)]
    pub fn game_alone(&self) -> Result<String, JsValue> {
        let session = self.session()?;
        let (level, setup) = (session.level(), session.timeline.setup());
        if let Some(community) = setup.rules.community.filter(|_| session.input.is_collection) {
            return Ok((community.excerpt)(level, setup));
        }
        Ok(judge_input(std::slice::from_ref(setup)))
    }

    pub fn board(&self) -> Result<String, JsValue> {
        Ok(self.session()?.timeline.game().board().to_string())
    }

    /// The starting board with the moves played so far, for the judge or the game's community.
    #[wasm_bindgen(js_name = gameSoFar)]
    pub fn game_so_far(&self, for_community: bool) -> Result<String, JsValue> {
        let timeline = &self.session()?.timeline;
        let keys = timeline.setup().keys[..timeline.position()].to_vec();
        Ok(spell(Setup { keys, ..timeline.setup().clone() }, for_community))
    }

    /// The current board with the moves left. A lost game has no such input.
    #[wasm_bindgen(js_name = gameFromHere)]
    pub fn game_from_here(&self, for_community: bool) -> Result<Option<String>, JsValue> {
        let timeline = &self.session()?.timeline;
        let is_lost = timeline.game().ending() == Some(Outcome::Lost);
        Ok((!is_lost).then(|| spell(timeline.setup().after(timeline.position()), for_community)))
    }
}

fn spell(setup: Setup, for_community: bool) -> String {
    match setup.rules.community.filter(|_| for_community) {
        Some(community) => (community.export)(&setup),
        None => judge_input(&[setup]),
    }
}
