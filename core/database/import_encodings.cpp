#include "core/database/import_encodings.h"

#include "core/record/formats.h"
#include "core/record/formats/encodings.h"
#include "core/support/reserved_file.h"

#include <QFile>
#include <QSettings>
#include <QStringConverter>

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

QByteArray encodingStillNeeded(const QString& path, const QByteArray& chosen)
{
    // Plain letters in UTF-16 are valid UTF-8 too.
    QFile file(path);
    if (chosen.isEmpty() || chosen.toUpper().startsWith("UTF-16") || !openToRead(file).isEmpty())
        return chosen;
    constexpr qsizetype partLength = 1 << 20;
    const QByteArray head = file.peek(partLength);
    if (QStringConverter::encodingForData(head))
        return {};
    const QByteArray own = encodingNamed(declaredTextEncoding(head, path));
    if (own.isEmpty())
        return chosen;
    PartDecoder decoder(own);
    while (!decoder.decode(file.read(partLength)).isEmpty()) {
        if (decoder.hasMetBadText())
            return chosen;
    }
    return {};
}

} // namespace wuzi
