#pragma once

namespace wuzi {

/// Stored with the findings of Wuzi's own engine, and not the program's version. Raise it when new weights or
/// a new search should supersede the earlier findings.
inline constexpr const char* ownEngineVersion = "0.3";

} // namespace wuzi
