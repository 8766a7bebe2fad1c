//! The one object of a kind that the process is using, if any, for readers that take no lock.

use std::ops::Deref;
use std::ptr::{self, NonNull};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Release};

/// Holds an object that is never freed.
pub struct Current<T>(CurrentInJob<T>);

impl<T: Sync> Current<T> {
    pub const fn none() -> Self {
        Self(CurrentInJob::none())
    }

    #[inline(always)]
    pub fn get(&self) -> Option<&'static T> {
        // SAFETY: `set` stores only `'static` references.
        self.0.get().map(|object| unsafe { object.0.as_ref() })
    }

    pub fn set(&self, object: Option<&'static T>) {
        self.0.set(object.map(JobRef::from));
    }
}

/// Holds an object that finalize may free, after it has emptied this.
pub struct CurrentInJob<T>(AtomicPtr<T>);

impl<T: Sync> CurrentInJob<T> {
    pub const fn none() -> Self {
        Self(AtomicPtr::new(ptr::null_mut()))
    }

    #[inline(always)]
    pub fn get(&self) -> Option<JobRef<T>> {
        NonNull::new(self.0.load(Acquire)).map(JobRef)
    }

    pub fn set(&self, object: Option<JobRef<T>>) {
        self.0.store(object.map_or(ptr::null_mut(), |object| object.0.as_ptr()), Release);
    }
}

/// A shared pointer to something that lives until its job's finalize.
///
/// It has no reference count, which every put would have to update. That is sound because the
/// standard forbids finalize to overlap any other call, and finalize first stops the library's
/// threads and empties the tables that hold these pointers.
pub struct JobRef<T>(NonNull<T>);

// SAFETY: it gives only shared access, as `&T` does.
unsafe impl<T: Sync> Send for JobRef<T> {}
// SAFETY: it gives only shared access, as `&T` does.
unsafe impl<T: Sync> Sync for JobRef<T> {}

impl<T> JobRef<T> {
    /// # Safety
    /// `object` must stay where it is until finalize, and no copy of the result may be used later.
    #[inline(always)]
    pub unsafe fn new(object: &T) -> Self {
        Self(object.into())
    }

    /// Points at a part of the object.
    #[inline(always)]
    pub fn map<U>(self, part: impl FnOnce(&T) -> &U) -> JobRef<U> {
        JobRef(part(&self).into())
    }
}

impl<T> From<&'static T> for JobRef<T> {
    fn from(object: &'static T) -> Self {
        Self(object.into())
    }
}

impl<T> Clone for JobRef<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for JobRef<T> {}

impl<T> Deref for JobRef<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: whoever made the pointer keeps the object alive until its last use.
        unsafe { self.0.as_ref() }
    }
}
