//! Arduino turns on dense boards, against a plain loop over robots.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use gridstep_engine::keyed::{KeyedGame, Setup};
use gridstep_engine::{Cell, Grid, Problem, State};
use gridstep_problems::arduino::{Arduino, EMPTY, PLAYER, ROBOT};

/// Robots on every cell but the 2 × 2 blocks along the diagonal. The player stays in the corner and
/// survives, since the robots on the way explode in pairs.
fn dense(side: usize) -> Setup {
    let mut board = Grid::filled(side, side, ROBOT);
    for cell in board.area().cells().filter(|cell| cell.row / 2 == cell.column / 2) {
        board[cell] = EMPTY;
    }
    board[Cell::new(0, 0)] = PLAYER;
    Setup { board, keys: vec![b'5'; side / 2] }
}

/// What a good solution for the judge does: a list of robots, and a grid to count them on.
#[derive(Clone)]
struct Plain {
    side: usize,
    player: (i32, i32),
    robots: Vec<(i32, i32)>,
    counts: Vec<u8>,
}

impl Plain {
    fn new(board: &Grid) -> Self {
        let robots =
            board.find(&[ROBOT]).map(|cell| (cell.row as i32, cell.column as i32)).collect();
        let counts = vec![0; board.values().len()];
        Self { side: board.columns(), player: black_box((0, 0)), robots, counts }
    }

    fn turn(&mut self) {
        let Self { side, player, robots, counts } = self;
        let index = |&(y, x): &(i32, i32)| y as usize * *side + x as usize;
        for robot in robots.iter_mut() {
            *robot =
                (robot.0 + (player.0 - robot.0).signum(), robot.1 + (player.1 - robot.1).signum());
            counts[index(robot)] += 1;
        }
        assert_eq!(counts[index(player)], 0);
        robots.retain(|robot| std::mem::take(&mut counts[index(robot)]) == 1);
    }
}

fn turns(criterion: &mut Criterion) {
    for side in [100, 1_000] {
        let setup = dense(side);
        let (plain, engine) = (Plain::new(&setup.board), Arduino::start(&setup));
        let play_plain = |plain: &mut Plain| setup.keys.iter().for_each(|_| plain.turn());

        let mut finished = plain.clone();
        play_plain(&mut finished);
        assert_eq!(finished.robots.len(), Arduino::finish(&setup).board().count(ROBOT));

        let mut group = criterion.benchmark_group(format!("turns-{side}"));
        group.sample_size(10).measurement_time(std::time::Duration::from_secs(3));
        group.bench_function("plain", |bencher| {
            bencher.iter_batched_ref(|| plain.clone(), play_plain, BatchSize::LargeInput);
        });
        group.bench_function("engine", |bencher| {
            bencher.iter_batched_ref(
                || engine.clone(),
                |game| setup.keys.iter().for_each(|&key| _ = black_box(game.advance(key))),
                BatchSize::LargeInput,
            );
        });
        group.finish();
    }
}

criterion_group!(benches, turns);
criterion_main!(benches);
