//! `paiju ddz`.
