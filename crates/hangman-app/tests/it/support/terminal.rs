//! The program in a pseudo-terminal, read as a person would see it.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::eventually;

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    /// The screen, and every byte that made it.
    shown: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    keyboard: Box<dyn Write + Send>,
    device: Box<dyn MasterPty + Send>,
    modes_before: String,
}

impl Terminal {
    /// At 80 columns by 24 rows.
    pub fn start(command: &Command) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.env_clear();
        for (name, value) in command.get_envs() {
            builder.env(name, value.unwrap_or_default());
        }
        builder.cwd(command.get_current_dir().unwrap());
        let modes_before = format!("{:?}", pty.master.get_termios());
        let shown = Arc::new(Mutex::new((vt100::Parser::default(), Vec::new())));
        let (mut output, shared, mut buffer) = (
            pty.master.try_clone_reader().unwrap(),
            shown.clone(),
            [0; 4096],
        );
        let child = pty.slave.spawn_command(builder).unwrap();
        std::thread::spawn(move || {
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                let (parser, bytes) = &mut *shared.lock().unwrap();
                parser.process(&buffer[..length]);
                bytes.extend(&buffer[..length]);
            }
        });
        Self {
            child,
            shown,
            keyboard: pty.master.take_writer().unwrap(),
            device: pty.master,
            modes_before,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        self.shown.lock().unwrap().0.screen().clone()
    }

    /// Waits for a whole frame that differs from `before`. A frame may arrive in pieces, and ends by
    /// hiding the cursor or by showing and placing it.
    #[track_caller]
    pub fn frame_after(&self, before: &str) -> String {
        eventually(|| {
            let (parser, bytes) = &*self.shown.lock().unwrap();
            let bytes = String::from_utf8_lossy(bytes);
            let end = bytes.rsplit("\x1b[?25").next().unwrap();
            let is_whole = end == "l"
                || (end.starts_with('h') && end.ends_with('H') && end.matches('\x1b').count() == 1);
            let text = parser.screen().contents();
            if is_whole && text != before {
                Ok(text)
            } else {
                Err(text)
            }
        })
    }

    pub fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.shown.lock().unwrap().1).into_owned()
    }

    /// Waits until all of these show.
    #[track_caller]
    pub fn shows(&mut self, parts: &[&str]) -> &mut Self {
        eventually(|| {
            let text = self.screen().contents();
            if parts.iter().all(|part| text.contains(part)) {
                Ok(())
            } else {
                Err(format!("not all of {parts:?} in\n{text}"))
            }
        });
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.shown
            .lock()
            .unwrap()
            .0
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.device
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Waits for the end, checks that the terminal is as it was, and says whether all went well.
    #[track_caller]
    pub fn ends_restored(&mut self) -> bool {
        let status = eventually(|| {
            self.child
                .try_wait()
                .unwrap()
                .ok_or_else(|| self.screen().contents())
        });
        eventually(|| {
            let screen = self.screen();
            if screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() {
                Err(self.bytes())
            } else {
                Ok(())
            }
        });
        assert_eq!(
            format!("{:?}", self.device.get_termios()),
            self.modes_before
        );
        status.success()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = self.child.kill();
        }
    }
}
