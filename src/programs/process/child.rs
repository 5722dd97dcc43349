//! One start of a program, and the threads that tend its three pipes.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, ChildStderr, ChildStdin, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::Process;
use super::confinement::Prepared;
use super::tree::Tree;
use super::usage::{Meter, Sample};
use crate::programs::reply::{MAX_BYTES, one_line};
use crate::words::{Text, say};

/// How long a program whose input or output has closed gets to end by itself.
const GRACE: Duration = Duration::from_millis(500);
/// No more of its standard error is passed on.
const MAX_ERROR_BYTES: usize = 1 << 20;

pub(super) struct Child {
    pub has_spoken: bool,
    process: process::Child,
    tree: Arc<Tree>,
    meter: Meter,
    requests: Sender<String>,
    lines: Receiver<String>,
    error_reader: thread::JoinHandle<()>,
    last_words: Arc<Mutex<String>>,
}

pub(super) enum Heard {
    Line(String),
    /// Its output has closed.
    End,
    /// A while has passed, in which it used this much.
    Nothing(Sample),
}

impl Child {
    pub fn start(process: &Process) -> Result<Child, Text> {
        let launcher = process.launcher.clone();
        let own_files = process.own_files.clone();
        let (requests, inbox) = mpsc::channel();
        let (started, result) = mpsc::channel();
        if let Some(line) = &process.preamble {
            requests.send(format!("{line}\n")).ok();
        }
        // A sandbox may restrict the thread that starts it, and end with that thread. So the one
        // that writes to the child, and lives as long as it does, starts it too.
        thread::spawn(move || {
            let mut spawned =
                Tree::start(|| spawn(Prepared::new(&launcher, own_files.as_deref())?));
            let input = spawned.as_mut().ok().and_then(|it| it.0.stdin.take());
            started.send(spawned).ok();
            input.inspect(|input| write_lines(input, inbox));
        });
        let spawned = result.recv().expect("the thread always answers");
        let (mut child, tree) = spawned.map_err(|error| {
            say!(program_cannot_start {
                command: Text::verbatim(&process.launcher.runtime.name),
                cause: Text::verbatim(error)
            })
        })?;
        let (Some(output), Some(errors)) = (child.stdout.take(), child.stderr.take()) else {
            unreachable!("both are piped");
        };
        // A program that writes unasked waits on its pipe, and so cannot fill our memory.
        let (outbox, lines) = mpsc::sync_channel(0);
        thread::spawn(move || read_lines(output).try_for_each(|line| outbox.send(line)));
        let last_words = Arc::<Mutex<String>>::default();
        let heard = Arc::clone(&last_words);
        let shows_errors = process.shows_errors;
        Ok(Child {
            has_spoken: false,
            process: child,
            tree,
            meter: Meter::new(),
            requests,
            lines,
            error_reader: thread::spawn(move || read_errors(errors, shows_errors, &heard)),
            last_words,
        })
    }

    /// If it has gone, [`Child::listen`] says so.
    pub fn send(&self, request: &str) {
        self.requests.send(format!("{request}\n")).ok();
    }

    pub fn listen(&mut self) -> Heard {
        let Some(wait) = self.meter.until_due() else {
            return Heard::Nothing(self.meter.sample(&self.tree));
        };
        match self.lines.recv_timeout(wait) {
            Ok(line) => {
                self.has_spoken = true;
                Heard::Line(line)
            }
            Err(RecvTimeoutError::Disconnected) => Heard::End,
            Err(RecvTimeoutError::Timeout) => Heard::Nothing(self.meter.sample(&self.tree)),
        }
    }

    /// Waits a little for it to end by itself.
    fn linger(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + GRACE;
        loop {
            let status = self.process.try_wait().ok().flatten();
            if status.is_some() && self.error_reader.is_finished() || Instant::now() > deadline {
                return status;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn how_it_ended(&mut self) -> Text {
        let ended = match self.linger() {
            Some(status) => say!(program_crashed {
                status: Text::verbatim(status)
            }),
            None => say!(program_closed_output),
        };
        let words = self.last_words.lock().map(|it| one_line(&it)).ok();
        let words = words.filter(|it| !it.is_empty()).map(Text::verbatim);
        let words = words.map(|words| say!(program_last_words { words }));
        Text::sentences([ended].into_iter().chain(words))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // This closes its input, which is how a program learns that it may end.
        self.requests = mpsc::channel().0;
        self.linger();
        self.tree.finish();
        self.process.wait().ok();
    }
}

fn spawn(mut prepared: Prepared) -> io::Result<(process::Child, Tree)> {
    let command = &mut prepared.command;
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    // In a group of its own, whatever it starts can be ended with it.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let child = command.spawn()?;
    let tree = Tree::new(child.id(), prepared.scratch);
    Ok((child, tree))
}

fn write_lines(mut input: &ChildStdin, lines: Receiver<String>) {
    for line in lines {
        // A program that has stopped reading may still say why on its output.
        input.write_all(line.as_bytes()).ok();
    }
}

/// Reads no more of an overlong line than it takes to refuse it.
fn read_lines(from: impl Read) -> impl Iterator<Item = String> {
    let mut from = BufReader::new(from);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = (&mut from)
            .take(MAX_BYTES as u64 + 3)
            .read_until(b'\n', &mut line);
        (length.ok()? > 0).then(|| String::from_utf8_lossy(&line).trim_end().into())
    })
}

fn read_errors(errors: ChildStderr, shows: bool, last_words: &Mutex<String>) {
    let mut bytes = 0;
    for line in read_lines(errors) {
        bytes += line.len() + 1;
        if shows && bytes <= MAX_ERROR_BYTES {
            eprintln!(
                "{}",
                line.replace(|it: char| it.is_control() && it != '\t', " ")
            );
        }
        // The lines of a stack trace are indented, and say less than its message does.
        // A runtime's last word on an error may be only its own version.
        let is_error = |line: &str| line.to_lowercase().contains("error");
        if let Ok(mut words) = last_words.lock()
            && (line.starts_with(char::is_alphabetic)
                || is_error(&line) && !line.starts_with(char::is_whitespace))
            && (is_error(&line) || !is_error(&words))
        {
            *words = line;
        }
    }
}
