#pragma once

#include <QCoreApplication>

namespace wuzi {

/// The English words work in every language, beside their translations.
inline bool isWord(const QString& typed, const char* word)
{
    return typed == QLatin1String(word) || typed == QCoreApplication::translate("wuzi::Commands", word);
}

} // namespace wuzi
