//! The one object of a kind that the process is using, if any, for readers that take no lock.

use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};

pub struct Current<T>(AtomicPtr<T>);

impl<T: Sync> Current<T> {
    pub const fn none() -> Self {
        Self(AtomicPtr::new(ptr::null_mut()))
    }

    #[inline(always)]
    pub fn get(&self) -> Option<&'static T> {
        // SAFETY: the pointer is null or came from a `'static` reference.
        unsafe { self.0.load(Acquire).as_ref() }
    }

    pub fn set(&self, object: Option<&'static T>) {
        self.0.store(object.map_or(ptr::null(), ptr::from_ref).cast_mut(), Release);
    }

    /// Leaves none, and gives back the box that the object was leaked from.
    ///
    /// # Safety
    /// It must have come from `Box::leak`, and no reference to it may be used again.
    pub unsafe fn reclaim(&self) -> Option<Box<T>> {
        let object = self.0.swap(ptr::null_mut(), AcqRel);
        // SAFETY: passed on to the caller.
        (!object.is_null()).then(|| unsafe { Box::from_raw(object) })
    }
}
