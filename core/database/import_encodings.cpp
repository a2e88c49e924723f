#include "core/database/import_encodings.h"

#include <QSettings>

namespace wuzi {
namespace {

constexpr const char* importEncodingsKey = "database/importEncodings";

} // namespace

QHash<QString, QByteArray> rememberedImportEncodings(const QSettings& settings)
{
    QHash<QString, QByteArray> encodings;
    const QVariantMap stored = settings.value(importEncodingsKey).toMap();
    for (const auto& [file, encoding] : stored.asKeyValueRange())
        encodings[file] = encoding.toByteArray();
    return encodings;
}

void rememberImportEncoding(QSettings& settings, const QStringList& files, const QByteArray& encoding)
{
    QVariantMap stored = settings.value(importEncodingsKey).toMap();
    for (const QString& file : files)
        stored[file] = encoding;
    settings.setValue(importEncodingsKey, stored);
}

} // namespace wuzi
