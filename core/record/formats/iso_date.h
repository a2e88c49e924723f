#pragma once

#include <QString>

namespace wuzi {

/// A date that begins with its year, as SGF wants it: "1999-05-07". Unknown parts, written as zeros or
/// question marks, are left off, so the result may be empty. Any other text comes back as it is.
QString isoDate(const QString& written);

} // namespace wuzi
