//! Why a map's archive cannot be read, written or drawn.
