//! Macros that compile only while an item has the shape that is written in them.

/// Stands for any value of a type, in code that is never run.
pub const fn any<T>() -> T {
    panic!("this is only compiled")
}

/// The type has these traits and those that they imply, and can cross threads and panics.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: fn() = {
            use std::panic::{RefUnwindSafe, UnwindSafe};
            fn check<T: $($traits)+ + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
            check::<$type>
        };
    };
}

/// Each function has exactly these parameters, the receiver first, and this result.
macro_rules! functions {
    ($($($path:ident)::+ ($($parameter:ty),*) $(-> $result:ty)?;)+) => {
        $(const _: fn($($parameter),*) $(-> $result)? = $($path)::+;)+
    };
}

/// As `functions!`, and each can be called in a constant.
macro_rules! const_functions {
    ($($($path:ident)::+ ($($parameter:ty),*) -> $result:ty;)+) => {
        functions! { $($($path)::+ ($($parameter),*) -> $result;)+ }
        $(const _: () = {
            const fn call() -> $result {
                $($path)::+($(super::checks::any::<$parameter>()),*)
            }
        };)+
    };
}

/// The struct has these public fields, and may gain more.
macro_rules! open_struct {
    ($name:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        const _: fn($name) = |value| {
            $(let _: $type = value.$field;)+
        };
    };
}

/// The struct has these fields and no others, so a user can build it and take it apart.
macro_rules! closed_struct {
    ($name:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        open_struct! { $name { $($field: $type),+ } }
        const _: fn($name) -> $name = |$name { $($field),+ }| $name { $($field),+ };
    };
}

/// The enum has these variants, each with exactly these fields, and may gain more variants.
macro_rules! open_enum {
    ($name:ident {
        $($variant:ident $(($($item:ty),+))? $({ $($field:ident: $type:ty),+ })?),+ $(,)?
    }) => {
        $(const _: fn() -> $name = || $name::$variant
            $(($(super::checks::any::<$item>()),+))?
            $({ $($field: super::checks::any::<$type>()),+ })?;)+
    };
}

/// The enum has these variants and no others, so a user's `match` needs no wildcard.
macro_rules! closed_enum {
    ($name:ident {
        $($variant:ident $(($($item:ty),+))? $({ $($field:ident: $type:ty),+ })?),+ $(,)?
    }) => {
        open_enum! { $name { $($variant $(($($item),+))? $({ $($field: $type),+ })?),+ } }
        const _: fn($name) = |value| match value {
            $($name::$variant { .. } => {})+
        };
    };
}
