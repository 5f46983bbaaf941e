//! Makes a failing test as small as it can be, and finds its first wrong move.

mod cuts;

use std::collections::HashSet;
use std::time::Duration;

use gridstep_engine::{Setup, judge_input};

use crate::judge::{Failure, Judge};
use crate::{Fault, Program, Verdict, words};

/// The program's time that shrinking may use, in seconds, and less when each failure is a wait.
const BUDGET: f64 = 25.0;
const WAITING_BUDGET: f64 = 8.0;
const MOST_RUNS: usize = 1_500;
/// A time-out on more cells than this is taken for slowness, of which the size is the cause.
const MOST_CELLS_OF_A_HANG: usize = 1_000;

pub async fn investigate<P: Program>(
    judge: &mut Judge<'_, P>,
    failure: Failure,
) -> Result<Fault, P::Error> {
    if failure.verdict == Verdict::TimeLimit {
        return investigate_time_out(judge, failure).await;
    }
    if failure.verdict != Verdict::WrongAnswer && judge.slowest_pass.is_none() {
        return Ok(Fault::without_move(failure, words::fails_first_test()));
    }
    let budget = if failure.verdict == Verdict::OutputLimit { WAITING_BUDGET } else { BUDGET };
    let smallest = shrink(judge, failure, budget).await?;
    let first = first_wrong_move(judge, smallest).await?;
    let culprit = first.culprit();
    let passes_alone =
        first.games.len() > 1 && judge.try_once(&first.games[culprit..=culprit]).await?.is_none();
    Ok(Fault::at_last_move(first, passes_alone))
}

/// A hang is shrunk under a short limit, and the result is confirmed under the real one.
async fn investigate_time_out<P: Program>(
    judge: &mut Judge<'_, P>,
    failure: Failure,
) -> Result<Fault, P::Error> {
    let cells: usize = failure.games.iter().map(|game| game.board.symbols().len()).sum();
    if cells > MOST_CELLS_OF_A_HANG {
        return Ok(Fault::without_move(failure, words::too_slow()));
    }
    let Some(usual) = judge.slowest_pass else {
        return Ok(Fault::without_move(failure, words::hangs()));
    };
    let limit = judge.limit;
    judge.limit = limit.min(Duration::from_secs_f64(0.1 + 3.0 * usual));
    let smallest = shrink(judge, failure.clone(), WAITING_BUDGET).await?;
    judge.limit = limit;
    let confirmed =
        judge.try_once(&smallest.games).await?.filter(|again| again.verdict == Verdict::TimeLimit);
    Ok(Fault::without_move(confirmed.unwrap_or(failure), words::hangs()))
}

/// Takes any cut that keeps the verdict, until none does or the budget is used up.
async fn shrink<P: Program>(
    judge: &mut Judge<'_, P>,
    mut best: Failure,
    budget: f64,
) -> Result<Failure, P::Error> {
    let deadline = judge.spent + budget;
    let mut tried = HashSet::from([judge_input(&best.games)]);
    let mut fruitless = 0;
    for cut in cuts::ALL.iter().cycle() {
        fruitless += 1;
        'again: loop {
            let current = best.clone();
            for games in cut(&current).filter(|games| games.iter().all(is_legal)) {
                if judge.spent > deadline || tried.len() > MOST_RUNS {
                    return Ok(best);
                }
                if tried.insert(judge_input(&games))
                    && let Some(smaller) = judge.try_once(&games).await?
                    && smaller.verdict == best.verdict
                {
                    (best, fruitless) = (smaller, 1);
                    continue 'again;
                }
            }
            break;
        }
        if fruitless == cuts::ALL.len() {
            break;
        }
    }
    Ok(best)
}

fn is_legal(game: &Setup) -> bool {
    game.board.find(game.rules.players).count() == 1 && game.audit().is_empty()
}

/// Tries every prefix in turn. Errors can cancel out, so a bisection might miss the first.
async fn first_wrong_move<P: Program>(
    judge: &mut Judge<'_, P>,
    failure: Failure,
) -> Result<Failure, P::Error> {
    let culprit = failure.culprit();
    for moves in 1..failure.games[culprit].keys.len() {
        let mut games = failure.games.clone();
        games[culprit].keys.truncate(moves);
        if let Some(earlier) = judge.try_once(&games).await?.filter(|f| f.culprit() == culprit) {
            return Ok(earlier);
        }
    }
    Ok(failure)
}
