//! A running `chromedriver` or `geckodriver`, on a loopback port that the system chose.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// `chromedriver` takes a free IPv6 port, and exits with these words if the same number is taken on IPv4.
const PORT_IS_TAKEN: &str = "port not available";
const MOST_STARTS: usize = 20;

pub(crate) struct Driver {
    process: Child,
    pub(crate) address: String,
}

impl Driver {
    /// The driver's line with `listening` in it ends in its port.
    pub(crate) fn start(mut command: Command, listening: &str) -> Self {
        command.arg("--port=0").stdout(Stdio::piped());
        for _ in 0..MOST_STARTS {
            match Self::start_once(&mut command, listening) {
                Ok(driver) => return driver,
                Err(printed) => assert!(printed.contains(PORT_IS_TAKEN), "{command:?} exited:\n{printed}"),
            }
        }
        panic!("{command:?} found no free port in {MOST_STARTS} starts");
    }

    /// The error is what the driver printed before it exited.
    fn start_once(command: &mut Command, listening: &str) -> Result<Self, String> {
        let mut process = command.spawn().expect("the driver is on the PATH");
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut printed = String::new();
        while let Some(Ok(line)) = lines.next() {
            if line.contains(listening) {
                // A driver blocks once nobody reads what it prints.
                std::thread::spawn(move || lines.count());
                let port = line.rsplit([' ', ':']).next().unwrap().trim_end_matches('.');
                return Ok(Self { process, address: format!("http://127.0.0.1:{port}") });
            }
            printed += &line;
            printed.push('\n');
        }
        process.wait().unwrap();
        Err(printed)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script, "driver"]);
        command
    }

    #[test]
    fn a_driver_whose_port_was_taken_is_started_again() {
        let folder = tempfile::tempdir().unwrap();
        let mut command = shell(
            "if mkdir first 2>/dev/null; then echo 'IPv4 port not available. Exiting...'; exit 1; fi
             echo 'ChromeDriver was started successfully on port 4567.'",
        );
        command.current_dir(folder.path());
        assert_eq!(Driver::start(command, "started successfully").address, "http://127.0.0.1:4567");
    }

    #[test]
    #[should_panic(expected = "exited:\nno such flag")]
    fn any_other_failure_shows_what_the_driver_printed() {
        Driver::start(shell("echo no such flag"), "started successfully");
    }
}
