//! Lets long work stop once nobody waits for it.
//!
//! The work calls [`check`] now and then, which unwinds its thread. So no function between needs an
//! error for it, and none may leave shared data half changed at such a point.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static IS_ABANDONED: RefCell<Option<Arc<AtomicBool>>> = const { RefCell::new(None) };
}

/// Dropping it abandons the work.
#[derive(Default)]
pub struct Interest(Arc<AtomicBool>);

impl Interest {
    /// The work, made to heed this.
    pub fn in_work<T, W: FnOnce() -> T>(&self, work: W) -> impl FnOnce() -> T + use<T, W> {
        let flag = self.0.clone();
        move || {
            tracing::debug!("work begun");
            IS_ABANDONED.set(Some(flag));
            let outcome = work();
            IS_ABANDONED.set(None);
            outcome
        }
    }
}

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub fn check() {
    if IS_ABANDONED.with_borrow(|flag| {
        flag.as_ref()
            .is_some_and(|flag| flag.load(Ordering::Relaxed))
    }) {
        IS_ABANDONED.set(None);
        tracing::debug!("work abandoned");
        // Unlike a panic, this reports nothing.
        std::panic::resume_unwind(Box::new(()));
    }
}
