//! One running program, which answers a line with a line.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use base::{Budget, Text, tr};

/// A longer answer is cut off here, and so is no JSON.
const MAX_LINE_BYTES: u64 = 1 << 20;
/// How often a wait looks at its budget.
const POLL: Duration = Duration::from_millis(20);

pub(crate) struct Process {
    child: Child,
    requests: Sender<String>,
    answers: Receiver<String>,
}

impl Process {
    /// Runs `command` in the system's shell. A one-shot program's input ends after the request.
    pub(crate) fn start(command: &str, is_one_shot: bool) -> Result<Process, Text> {
        let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
        let mut shell = Command::new(shell);
        shell.args([flag, command]).stdin(Stdio::piped()).stdout(Stdio::piped());
        // In a group of its own, it is spared the user's Ctrl-C, and can be ended with its children.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        let mut child =
            shell.spawn().map_err(|cause| tr!("it did not start: {cause}", "未能启动：{cause}"))?;

        // Pipes cannot be used with a time limit, so a thread does the waiting.
        let (mut input, output) = (child.stdin.take(), child.stdout.take());
        let ((requests, inbox), (outbox, answers)) = (mpsc::channel::<String>(), mpsc::channel());
        thread::spawn(move || {
            let mut output = BufReader::new(output?);
            for request in inbox {
                // A program may answer without reading. If it has ended, the read shows that.
                let _ = input.as_mut()?.write_all(request.as_bytes());
                input.take_if(|_| is_one_shot);
                let mut line = Vec::new();
                while line.trim_ascii().is_empty() {
                    line.clear();
                    let read = output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
                    read.ok().filter(|&bytes| bytes > 0)?;
                }
                outbox.send(String::from_utf8_lossy(&line).into_owned()).ok()?;
            }
            Some(())
        });
        Ok(Process { child, requests, answers })
    }

    /// Sends `request`, and waits for the next line that is not blank.
    pub(crate) fn ask(&mut self, request: String, budget: &Budget) -> Result<String, Text> {
        let (meter, _) = (budget.start(), self.requests.send(request));
        while !meter.is_exhausted() {
            match self.answers.recv_timeout(POLL) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait() {
                    Ok(Some(status)) => {
                        return Err(tr!(
                            "it ended without an answer ({status})",
                            "没有回答就退出了（{status}）"
                        ));
                    }
                    _ => thread::sleep(POLL / 10),
                },
            }
        }
        let seconds = budget.time().unwrap_or_default().as_secs_f64();
        Err(tr!("it gave no answer within {seconds} s", "{seconds} 秒内没有回答"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
