//! The checker, with the page running the program.

use std::time::Duration;

use gridstep_check::{Checker, Program, Progress, Report, Run, check, suite};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::to_js;

fn checker(problem: &str) -> Result<&'static Checker, JsError> {
    gridstep_problems::checker(problem).ok_or_else(|| JsError::new("no such problem"))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ run(input: string, seconds: number): Promise<Run>; progress(progress: Progress): void }"
    )]
    pub type Host;

    #[wasm_bindgen(method, catch)]
    async fn run(host: &Host, input: &str, seconds: f64) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn progress(host: &Host, progress: JsValue);
}

impl Program for Host {
    type Error = JsValue;

    async fn run(&mut self, input: &str, limit: Duration) -> Result<Run, JsValue> {
        Ok(serde_wasm_bindgen::from_value(Self::run(self, input, limit.as_secs_f64()).await?)?)
    }

    fn show_progress(&mut self, progress: Progress) {
        if let Ok(progress) = to_js(&progress) {
            self.progress(progress.into());
        }
    }
}

#[wasm_bindgen(js_name = checkProgram)]
pub async fn check_program(
    mut host: Host,
    problem: String,
    seed: u32,
    seconds: u32,
) -> Result<Ts<Report>, JsValue> {
    let limit = Duration::from_secs(seconds.into());
    to_js(&check(&mut host, checker(&problem)?, seed.into(), limit).await?)
}

/// Names of files, and their contents.
#[derive(Serialize, Tsify)]
pub struct Files(Vec<(String, String)>);

#[wasm_bindgen(js_name = testFiles)]
pub fn test_files(problem: &str, seed: u32) -> Result<Ts<Files>, JsValue> {
    let pairs = (1..).zip(suite(checker(problem)?, seed.into())).flat_map(|(number, test)| {
        let name = test.name(number);
        [(format!("{name}.in"), test.input()), (format!("{name}.out"), test.output())]
    });
    to_js(&Files(pairs.collect()))
}
