//! Gives the terminal back as it was found: on a return, a panic or a signal.

use std::io::{self, stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute};

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

static IS_SERVING: AtomicBool = AtomicBool::new(false);

/// From now on a signal does not end the process at once, since a server stops in its own way.
pub fn leave_signals_to_server() {
    IS_SERVING.store(true, Ordering::SeqCst);
}

pub struct Guard(());

impl Guard {
    pub fn raw_mode() -> io::Result<Self> {
        static HOOKS: Once = Once::new();
        HOOKS.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
            #[cfg(unix)]
            restore_on_signals();
            #[cfg(unix)]
            end_with_the_terminal();
        });
        enable_raw_mode().map(Self)
    }

    pub fn full_screen() -> io::Result<Self> {
        let guard = Self::raw_mode()?;
        IS_FULL_SCREEN.store(true, Ordering::SeqCst);
        // With bracketed paste, pasted text arrives as such and never as keys.
        execute!(stdout(), EnterAlternateScreen, EnableBracketedPaste)?;
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        _ = execute!(
            stdout(),
            DisableBracketedPaste,
            LeaveAlternateScreen,
            cursor::Show
        );
    }
    _ = disable_raw_mode();
}

#[cfg(unix)]
fn restore_on_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])
    else {
        return;
    };
    std::thread::spawn(move || {
        if let Some(signal) = signals
            .forever()
            .find(|_| !IS_SERVING.load(Ordering::SeqCst))
        {
            // Held to the end, so that nothing is drawn after this.
            let _output = stdout().lock();
            restore();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// A terminal can close without sending SIGHUP, and crossterm would then read it for ever.
#[cfg(unix)]
fn end_with_the_terminal() {
    use rustix::event::{PollFd, PollFlags, poll};

    std::thread::spawn(|| {
        let input = io::stdin();
        // Asked for nothing, it wakes only when the other end has gone.
        let mut terminal = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
        if terminal[0].revents().contains(PollFlags::HUP) {
            _ = signal_hook::low_level::raise(signal_hook::consts::SIGHUP);
        }
    });
}
