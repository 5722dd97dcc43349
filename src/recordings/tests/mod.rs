//! Recordings that are written by hand, by the engine's own Raft, and by a fuzzer.

mod cases;
mod engine_runs;
mod etcd;
mod fuzz;
mod members;
mod recorder;
mod replay;
mod telling;
mod threads;

use super::{File, Recordings};

fn read(texts: &[impl AsRef<str>]) -> Recordings {
    let file = |(index, text): (usize, &str)| File::decode(format!("f{index}"), text.into());
    let files = texts.iter().map(AsRef::as_ref).enumerate().map(file);
    Recordings::read(files.collect()).unwrap_or_else(|error| panic!("{error}"))
}

/// The rules that the first cluster breaks, the earliest first.
fn broken(all: &Recordings) -> Vec<&'static str> {
    all.clusters[0].breaches().map(|it| it.0.property).collect()
}

fn report(all: &Recordings) -> String {
    let mut text = String::new();
    super::write_plainly(all, all.choose(None).unwrap(), &mut |depth, line| {
        text += &format!("{}{line}\n", "  ".repeat(depth));
        Ok(())
    })
    .unwrap();
    text
}
