//! Where each way of installing the program leaves the site.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// The wheel's data, under the prefix that it was installed in.
const IN_PREFIX: &str = "share/ringleader/site";

/// Each prints the folder in which it keeps a virtual environment for every package.
const INSTALLERS: [(&str, &[&str]); 2] = [
    ("pipx", &["environment", "--value", "PIPX_LOCAL_VENVS"]),
    ("uv", &["tool", "dir"]),
];

/// The likeliest come first, and an installer is asked only once those have been tried.
pub(super) fn of_this_program() -> impl Iterator<Item = PathBuf> {
    let program = env::current_exe().and_then(dunce::canonicalize);
    let program = program.unwrap_or_default();
    let places = near(&program);
    let originals = INSTALLERS
        .into_iter()
        .filter_map(move |(name, arguments)| original_of(&program, name, arguments));
    places.into_iter().chain(originals.flat_map(|it| near(&it)))
}

/// A package puts the program in `PREFIX/bin` or `PREFIX\Scripts`, but `pip install --user` on
/// Windows in `PREFIX\Python312\Scripts`. Cargo builds it in `SOURCE/target/PROFILE`.
fn near(program: &Path) -> Vec<PathBuf> {
    let above = |levels| program.ancestors().nth(levels);
    let name = |levels| above(levels)?.file_name()?.to_str();
    let is_users = name(1) == Some("Scripts") && name(2).is_some_and(|it| it.starts_with("Python"));
    let prefixes = above(2).into_iter().chain(above(3).filter(|_| is_users));
    let source = above(3).filter(|it| it.join("Trunk.toml").is_file());
    let installed = prefixes.map(|prefix| prefix.join(IN_PREFIX));
    installed.chain(source.map(|it| it.join("dist"))).collect()
}

/// On Windows, an installer puts a copy of the program on the `PATH`, where others get a link.
fn original_of(program: &Path, installer: &str, arguments: &[&str]) -> Option<PathBuf> {
    let mut command = Command::new(installer);
    command.args(arguments).stdin(Stdio::null());
    let answer = command.env("PYTHONUTF8", "1").output().ok()?.stdout;
    let environments = Path::new(str::from_utf8(&answer).ok()?.trim());
    let scripts = if cfg!(windows) { "Scripts" } else { "bin" };
    let name = format!("ringleader/{scripts}/ringleader{}", env::consts::EXE_SUFFIX);
    let original = Some(environments.join(name)).filter(|it| it.is_absolute())?;
    // Another version's site need not fit this program.
    (fs::read(&original).ok()? == fs::read(program).ok()?).then_some(original)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These are the schemes of Python's `sysconfig`.
    #[test]
    fn the_site_is_sought_in_the_data_folder_of_every_scheme() {
        for (scripts, prefixes) in [
            ("/venv/bin", &["/venv"][..]),
            ("/home/.local/bin", &["/home/.local"]),
            ("/Library/Python/3.9/bin", &["/Library/Python/3.9"]),
            ("/course/venv/Scripts", &["/course/venv"]),
            (
                "/AppData/Python/Python312/Scripts",
                &["/AppData/Python/Python312", "/AppData/Python"],
            ),
        ] {
            let sites = prefixes.iter().map(|it| Path::new(it).join(IN_PREFIX));
            let program = Path::new(scripts).join("ringleader");
            assert_eq!(near(&program), Vec::from_iter(sites));
        }
    }
}
