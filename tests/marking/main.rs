//! `ringleader check --submissions` and Gradescope: marks that no student can tamper with.
#![cfg(target_os = "linux")]

mod confinement;
mod downloads;
mod gradescope;
mod steadiness;
mod support;
