//! Works on many cores, and hands over the results in the order of their tasks.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use anyhow::Context;
use h5rmg::Voice;
use h5rmg_output::say;

use crate::cli::interrupt;

/// How far the work may run ahead of its slowest task. This is what keeps memory flat.
const TASKS_AHEAD_FOR_EACH_JOB: usize = 32;

/// Stops at the first error of `take`. After Ctrl-C it starts no more tasks, and hands over those that began.
pub fn in_order<Task: Send, Done: Send>(
    jobs: usize,
    mut tasks: impl Iterator<Item = Task>,
    work: impl Fn(Task) -> Done + Sync,
    mut take: impl FnMut(Done) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(jobs).build().with_context(|| say!("cli-no-threads"))?;
    let (work, given_up, voice) = (&work, &AtomicBool::new(false), Voice::current());
    pool.in_place_scope_fifo(|scope| {
        let mut under_way = VecDeque::new();
        loop {
            let room =
                if interrupt::is_pending() { 0 } else { jobs * TASKS_AHEAD_FOR_EACH_JOB - under_way.len() };
            for task in tasks.by_ref().take(room) {
                let (sender, receiver) = mpsc::sync_channel(1);
                under_way.push_back(receiver);
                scope.spawn_fifo(move |_| {
                    if !interrupt::is_pending() && !given_up.load(Ordering::Relaxed) {
                        // Nobody listens once the run is given up.
                        let _ = sender.send(voice.during(|| work(task)));
                    }
                });
            }
            let Some(next) = under_way.pop_front() else { return Ok(()) };
            if let Ok(done) = next.recv() {
                take(done).inspect_err(|_| given_up.store(true, Ordering::Relaxed))?;
            }
        }
    })
}
