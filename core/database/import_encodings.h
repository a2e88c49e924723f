#pragma once

#include <QHash>
#include <QStringList>

class QSettings;

namespace wuzi {

/// The encodings that the user has chosen for imported files, by their real paths. Without them, importing a
/// folder again would garble its games.
QHash<QString, QByteArray> rememberedImportEncodings(const QSettings& settings);
void rememberImportEncoding(QSettings& settings, const QStringList& files, const QByteArray& encoding);
/// `chosen`, or nothing if the file's text is valid without it: it may have been converted, or merely lie
/// among others.
QByteArray encodingStillNeeded(const QString& path, const QByteArray& chosen);

} // namespace wuzi
