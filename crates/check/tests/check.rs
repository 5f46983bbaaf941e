//! The generator's reach, and the search against programs that are wrong in known ways.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::time::Duration;

use gridstep_check::{Ending, Fault, Program, Progress, Run, Verdict, check, suite, tests};
use gridstep_engine::games::{self, arduino, sokoban};
use gridstep_engine::{Input, Language, Options, Rules, Setup, Timeline};

/// Fails on any input that the judge would not send, or that is not in clean form.
fn legal(text: &str) -> Input {
    let input = Input::read_with(text, &Options { strict: true, ..Options::default() }).unwrap();
    assert_eq!(gridstep_engine::judge_input(&setups(&input)), text);
    input
}

fn setups(input: &Input) -> Vec<Setup> {
    input.levels.iter().map(|level| level.setup().unwrap().clone()).collect()
}

#[test]
fn every_test_is_legal_and_comes_with_the_right_output() {
    for rules in games::ALL {
        for test in (0..8).flat_map(|seed| suite(rules, seed)).chain(tests(rules, 9).take(100)) {
            assert_eq!(legal(&test.input()).output().unwrap(), test.output(), "{}", test.kind);
        }
    }
}

#[test]
fn a_suite_reaches_every_rule_and_bound() {
    let arduino = [
        "1x1",
        "100x100",
        "1x100",
        "100x1",
        "100 keys",
        "lost on move 99",
        "3 robots meet in one",
        "8 robots land",
        "A robot stands there",
        "No robot is left",
    ];
    let sokoban = [
        "4x4",
        "15x15",
        "4x15",
        "50 keys",
        "a wall ahead",
        "a wall behind",
        "another box behind",
        "on a target behind",
        "off its target",
        "target shows again",
        "is complete",
    ];
    for (rules, wanted) in [(&arduino::RULES, &arduino[..]), (&sokoban::RULES, &sokoban)] {
        for seed in 0..3 {
            let mut seen = BTreeSet::new();
            for game in suite(rules, seed).iter().flat_map(|test| &test.games) {
                seen.insert(format!(
                    " {}x{} {} keys",
                    game.board.rows(),
                    game.board.columns(),
                    game.keys.len()
                ));
                seen.insert(game.finish().standing().say(Language::English));
                let mut timeline = Timeline::new(game);
                while let Some(story) = timeline.next_story() {
                    seen.insert(story.sentence.say(Language::English));
                    timeline.step();
                }
            }
            for fact in wanted {
                assert!(seen.iter().any(|said| said.contains(fact)), "{fact}, seed {seed}");
            }
        }
    }
}

/// Gives the right answer, unless its function tells how it ends instead.
struct Flawed<F>(F);

impl<F: Fn(&[Setup]) -> Option<Ending>> Program for Flawed<F> {
    type Error = Infallible;

    async fn run(&mut self, text: &str, limit: Duration) -> Result<Run, Infallible> {
        let input = legal(text);
        let flaw = (self.0)(&setups(&input));
        let output = input.output().unwrap() + flaw.map_or("  \r\n\n", |_| "oops");
        let seconds = if flaw == Some(Ending::TimedOut) { limit.as_secs_f64() } else { 0.001 };
        Ok(Run { ending: flaw.unwrap_or(Ending::Finished), output, errors: String::new(), seconds })
    }

    fn show_progress(&mut self, _: Progress) {}
}

fn fault(rules: &'static Rules, ending: Ending, when: impl Fn(&[Setup]) -> bool) -> Option<Fault> {
    let program = &mut Flawed(|games: &[Setup]| when(games).then_some(ending));
    pollster::block_on(check(program, rules, 1, Duration::from_secs(2))).unwrap().fault
}

#[test]
fn a_right_program_passes_despite_trailing_space() {
    assert!(games::ALL.iter().all(|rules| fault(rules, Ending::Finished, |_| false).is_none()));
}

#[test]
fn an_error_that_cancels_out_is_found_at_its_first_move() {
    let wrong =
        |games: &[Setup]| games[0].board.rows() > 50 && [13, 100].contains(&games[0].keys.len());
    let found = fault(&arduino::RULES, Ending::Finished, wrong).unwrap();
    let game = setups(&legal(&found.input)).remove(0);
    assert_eq!((game.board.rows(), game.keys.len()), (51, 13));
}

#[test]
fn only_the_games_that_matter_are_kept() {
    let found = fault(&sokoban::RULES, Ending::Crashed, |games| games.len() >= 10).unwrap();
    assert_eq!(
        (found.verdict, legal(&found.input).levels.len(), found.game),
        (Verdict::Crash, 10, 9)
    );
    assert_eq!(found.explanation[0].code(), "only-among-games");
}

#[test]
fn a_hang_is_shrunk_and_slowness_is_not() {
    let robots = |least| move |games: &[Setup]| games[0].board.count(arduino::ROBOT) >= least;
    let hang = fault(&arduino::RULES, Ending::TimedOut, robots(5)).unwrap();
    assert_eq!((hang.input.matches('R').count(), hang.explanation[0].code()), (5, "hangs".into()));
    let slow = fault(&arduino::RULES, Ending::TimedOut, robots(5_000)).unwrap();
    assert_eq!(slow.explanation[0].code(), "too-slow");
}
