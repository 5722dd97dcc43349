//! Ctrl-C, and the signals like it. Programs run in groups of their own, so it is for us to end them.

use std::sync::OnceLock;

use crate::programs::end_all_programs;

/// What a shell reports of a command that Ctrl-C ended.
const STATUS: i32 = 130;

static LAST_WORK: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub(super) fn listen() {
    let handler = || {
        end_all_programs();
        LAST_WORK.get().inspect(|work| work());
        std::process::exit(STATUS);
    };
    // This fails only if there is a handler already.
    ctrlc::set_handler(handler).ok();
}

/// Has `work` done after an interruption, once the programs have ended.
pub(super) fn before_exit(work: impl Fn() + Send + Sync + 'static) {
    LAST_WORK.set(Box::new(work)).ok();
}
