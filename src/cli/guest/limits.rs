//! Holds a guest's process to its share of the machine, and ends it when they are idle or log in again.

use std::io::{self, Read};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use rustix::process::{Resource, Rlimit, setrlimit};
use rustix::time::{ClockId, clock_gettime};
use signal_hook::consts::{SIGTSTP, SIGUSR1};

use crate::engine::text::{capital, figure};
use crate::store::{Home, Spending};
use crate::ui::{idle, task, tui};

const MOST_MEMORY: u64 = 512 << 20;
const TICK: Duration = Duration::from_secs(1);
/// Processor time is written down once there is this much.
const WORTH_COUNTING: Duration = Duration::from_millis(250);

pub(super) fn enforce(home: &Home, longest_idle: Duration) -> io::Result<()> {
    // A limit that is lower already stays.
    for (resource, most) in [(Resource::Core, 0), (Resource::Data, MOST_MEMORY)] {
        let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
    task::be_modest();
    home.join_a_queue_for_bots();
    // In line mode the terminal would turn Ctrl-Z into a stop.
    signal_hook::flag::register(SIGTSTP, std::sync::Arc::default())?;
    let (new_login, signal) = UnixStream::pair()?;
    new_login.set_read_timeout(Some(TICK))?;
    signal_hook::low_level::pipe::register(SIGUSR1, signal)?;
    let home = home.clone();
    std::thread::Builder::new().spawn(move || {
        let why = wait_for_a_reason_to_end(&home, new_login, longest_idle);
        tui::end_with(format!("{why} Everything is saved."))
    })?;
    Ok(())
}

fn wait_for_a_reason_to_end(home: &Home, mut new_login: UnixStream, longest_idle: Duration) -> String {
    let (mut last_input, mut counted) = (Instant::now(), Duration::ZERO);
    loop {
        if matches!(new_login.read(&mut [0]), Ok(1)) {
            return "You have logged in again, so this login has ended.".to_owned();
        }
        if idle::has_had_input() {
            last_input = Instant::now();
        } else if last_input.elapsed() >= longest_idle {
            let seconds = longest_idle.as_secs() as usize;
            let time =
                if seconds.is_multiple_of(60) { figure(seconds / 60, "minute") } else { figure(seconds, "second") };
            return format!("You have pressed no key for {time}, so you have been logged out.");
        }
        let used = Duration::try_from(clock_gettime(ClockId::ProcessCPUTime)).unwrap_or_default();
        if used >= counted + WORTH_COUNTING
            && let Err(limit) = home.spend(Spending::Processor(used - std::mem::replace(&mut counted, used)))
        {
            return capital(&format!("{limit}."));
        }
    }
}
