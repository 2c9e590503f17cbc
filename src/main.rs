//! Arguments in, exit code out.

fn main() -> std::process::ExitCode {
    mini_adventure::run_command_line()
}
