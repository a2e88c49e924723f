#include "core/document/draft.h"

#include "core/record/record_file.h"
#include "core/record/record_patch.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

#include <algorithm>

namespace wuzi {
namespace {

/// Patches name nodes by id, so this must also rise when a reader comes to number its nodes differently.
constexpr int draftFormatVersion = 3;

QString draftPrefix(const QString& path)
{
    return fingerprintOf(path.toUtf8()) + '-';
}

QFileInfoList draftFiles(const QString& folder, const QString& prefix)
{
    return QDir(folder).entryInfoList({prefix + "*.json"}, QDir::Files, QDir::Time);
}

QJsonObject readDraftJson(const QString& path)
{
    return QJsonDocument::fromJson(readFileContents(path).bytes).object();
}

} // namespace

QStringList Draft::keysOf(const QString& folder, const QString& path)
{
    QStringList keys;
    for (const QFileInfo& file : draftFiles(folder, draftPrefix(path)))
        keys << file.baseName();
    return keys;
}

QList<Draft::Entry> Draft::allIn(const QString& folder)
{
    QList<Entry> entries;
    for (const QFileInfo& file : draftFiles(folder, {})) {
        const QJsonObject json = readDraftJson(file.filePath());
        const DocumentData known{.origin = RecordSource::fromJson(json["origin"].toObject()),
                                 .source = RecordSource::fromJson(json["source"].toObject())};
        if (json["modified"].toBool(true))
            entries << Entry{file.baseName(), file.lastModified(), known.source.path, known.name()};
    }
    return entries;
}

QString Draft::newKey(const QString& path)
{
    return draftPrefix(path) + QUuid::createUuid().toString(QUuid::Id128);
}

Draft::Draft(const QString& folder, const QString& key)
    : m_key(key), m_stem(QDir(folder).filePath(QFileInfo(key).fileName())), m_lock(m_stem)
{
}

std::optional<DocumentData> Draft::restore(const Progress& progress)
{
    if (!exists())
        return std::nullopt;
    // On a full disk no lock can be written, and the edits must still be readable.
    if (m_lock.take() == StoreLock::State::Busy)
        return std::nullopt;
    const QJsonObject json = readDraftJson(m_stem + ".json");
    DocumentData document =
        DocumentData::fromBytes(readFileContents(m_stem + ".base").bytes,
                                RecordSource::fromJson(json["origin"].toObject()), progress);
    if (!progress(100))
        return std::nullopt;
    if (const int version = json["version"].toInt();
        version < 1 || version > draftFormatVersion || document.gameCount() == 0)
        return setAside();
    for (const auto& sgf : json["added"].toArray())
        document.addGame(sgf.toString().toUtf8());
    const int slotCount = static_cast<int>(document.read.games.size());
    if (json.contains("order")) {
        document.order.emplace();
        for (const auto& slot : json["order"].toArray())
            *document.order << slot.toInt();
        if (document.order->isEmpty() || std::ranges::min(*document.order) < 0 ||
            std::ranges::max(*document.order) >= slotCount)
            return setAside();
    }
    const QJsonObject patches = json["patches"].toObject();
    for (const QString& number : patches.keys()) {
        const auto game = applyPatch(document.read.games.value(number.toInt()), patches[number].toObject());
        if (!game || number.toInt() < 0 || number.toInt() >= slotCount)
            return setAside();
        document.edited.insert(number.toInt(), *game);
    }
    document.source = RecordSource::fromJson(json["source"].toObject());
    document.place = RecordPlace::fromJson(json["place"].toObject());
    document.fingerprint = json["fingerprint"].toString().toLatin1();
    document.isPartial = json["partial"].toBool();
    document.isModified = json["modified"].toBool();
    if (document.isChangedOnDisk())
        document.read.notices
            << tr("“%1” has changed since; those changes are not shown.").arg(document.name());
    m_hasBase = true;
    return document;
}

QString Draft::write(const DocumentData& document)
{
    if (m_lock.take() == StoreLock::State::Busy)
        return tr("It is open in another window");
    if (!m_hasBase) {
        if (QString error = replaceFile(m_stem + ".base", document.bytes); !error.isEmpty())
            return error;
        m_hasBase = true;
    }
    QJsonObject patches;
    for (const auto& [index, game] : document.edited.asKeyValueRange())
        patches[QString::number(index)] = makePatch(document.read.games[index], game);
    QJsonArray added;
    for (const QByteArray& sgf : document.added)
        added << QString::fromUtf8(sgf);
    QJsonObject json{{"version", draftFormatVersion},
                     {"origin", document.origin.toJson()},
                     {"source", document.source.toJson()},
                     {"place", document.place.toJson()},
                     {"fingerprint", QString(document.fingerprint)},
                     {"partial", document.isPartial},
                     {"modified", document.isModified},
                     {"added", added},
                     {"patches", patches}};
    if (document.order)
        json["order"] = QJsonArray::fromVariantList({document.order->begin(), document.order->end()});
    return replaceFile(m_stem + ".json", QJsonDocument(json).toJson(QJsonDocument::Compact));
}

void Draft::remove()
{
    if (!QFile::exists(m_stem + ".base") || m_lock.take() == StoreLock::State::Busy)
        return;
    QFile::remove(m_stem + ".json");
    QFile::remove(m_stem + ".base");
    m_hasBase = false;
}

void Draft::removeIfUnedited()
{
    if (!readDraftJson(m_stem + ".json")["modified"].toBool(true))
        remove();
}

DocumentData Draft::setAside()
{
    const QString kept = wuzi::setAside(m_stem + ".json");
    return {.read = {.error = tr("Your unsaved edits could not be restored. They are kept as %1.")
                                  .arg(QDir::toNativeSeparators(kept.isEmpty() ? m_stem + ".json" : kept))}};
}

} // namespace wuzi
