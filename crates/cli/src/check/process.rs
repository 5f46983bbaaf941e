//! Runs a program that may hang, flood its output, ignore its input or leave children behind.
//!
//! Its streams are temporary files. Unlike pipes, those never block and are never held open.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gridstep_check::{Ending, OUTPUT_LIMIT, Run};
use signal_hook::consts::{SIGINT, SIGTERM};

const POLL: Duration = Duration::from_millis(1);
/// Debug prints to standard error are allowed, up to this many bytes.
const ERROR_LIMIT: u64 = 256 << 20;
const ERRORS_KEPT: u64 = 8 << 10;

pub struct Runner {
    /// The program is in a process group of its own, which Ctrl-C does not reach.
    interrupted: Arc<AtomicBool>,
}

impl Runner {
    pub fn new() -> io::Result<Self> {
        let interrupted = Arc::default();
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        Ok(Self { interrupted })
    }

    pub fn run(&self, command: &[OsString], input: &str, limit: Duration) -> io::Result<Run> {
        let folder = tempfile::tempdir()?;
        let [stdin, stdout, stderr] = ["in", "out", "err"].map(|name| folder.path().join(name));
        fs::write(&stdin, input)?;
        let mut launch = Command::new(&command[0]);
        launch
            .args(&command[1..])
            .stdin(File::open(stdin)?)
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?);

        let started = Instant::now();
        let mut family = Family::spawn(launch)?;
        let mut last_words = String::new();
        let ending = loop {
            let status = family.0.try_wait()?;
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if fs::metadata(&stdout)?.len() > OUTPUT_LIMIT as u64
                || fs::metadata(&stderr)?.len() > ERROR_LIMIT
            {
                break Ending::Flooded;
            }
            match status.as_ref().map(ExitStatus::success) {
                Some(true) => break Ending::Finished,
                Some(false) => {
                    last_words.extend(status.map(|status| format!("\n({status})")));
                    break Ending::Crashed;
                }
                None if started.elapsed() > limit => break Ending::TimedOut,
                None => std::thread::sleep(POLL),
            }
        };
        let seconds = started.elapsed().as_secs_f64();
        drop(family);

        let output = read(&stdout, 0, OUTPUT_LIMIT as u64)?;
        let errors =
            read(&stderr, fs::metadata(&stderr)?.len().saturating_sub(ERRORS_KEPT), ERRORS_KEPT)?;
        Ok(Run {
            ending,
            output,
            errors: (errors.trim_end().to_owned() + &last_words).trim_start().into(),
            seconds,
        })
    }
}

fn read(path: &Path, from: u64, most: u64) -> io::Result<String> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// A process and, on Unix, all that it starts. Dropping it ends them.
struct Family(Child);

impl Family {
    fn spawn(mut command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().map(Self)
    }
}

impl Drop for Family {
    /// Each call fails only where there is nothing left to end.
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
