#pragma once

#include "core/record/reader.h"

namespace wuzi {

QByteArray declaredSgfEncoding(const QByteArray& bytes);
void readSgfText(const QString& text, Reader& reader);

} // namespace wuzi
