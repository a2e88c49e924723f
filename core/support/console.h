#pragma once

#include <QByteArray>

#include <cstdio>

namespace wuzi {

/// Makes the standard streams carry UTF-8 with plain line feeds. Only Windows needs telling.
void prepareConsole();

bool isTerminal(std::FILE* stream);

/// Blocks until some bytes have come, where QFile on Windows would wait for a full buffer. Empty at the end.
QByteArray readStandardInput();

} // namespace wuzi
