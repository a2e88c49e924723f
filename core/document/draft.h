#pragma once

#include "core/document/document_data.h"
#include "core/support/safe_files.h"

#include <QDateTime>
#include <QFile>

namespace wuzi {

/// The unsaved state of a document, on disk: a copy of the bytes first read, written once, and a small file
/// of the edits. The copy lets the edits outlive any change to the user's own file. A draft belongs to one
/// running program at a time. Use each object on one thread only.
class Draft {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Draft)

public:
    struct Entry {
        QString key;
        QDateTime time;
        /// Of the user's file; empty for an untitled record.
        QString path;
        QString name{};
    };

    /// The drafts of the file `path`, or of untitled records if it is empty; the newest first.
    static QStringList keysOf(const QString& folder, const QString& path);
    /// The drafts that hold edits, the newest first. One without only brings an untitled record back.
    static QList<Entry> allIn(const QString& folder);
    static QString newKey(const QString& path);

    Draft(const QString& folder, const QString& key);

    /// Any thread may ask.
    QString key() const { return m_key; }
    bool exists() const { return QFile::exists(m_stem + ".json"); }
    /// Empty if there is no such draft, or another program holds it. A damaged one is set aside, and gives
    /// a document without games.
    std::optional<DocumentData> restore(const Progress& progress);
    /// Returns the cause of a failure, or an empty string.
    QString write(const DocumentData& document);
    void remove();
    /// Removes a draft without edits, unless another program holds it.
    void removeIfUnedited();

private:
    DocumentData setAside();

    QString m_key;
    QString m_stem;
    StoreLock m_lock;
    bool m_hasBase = false;
};

} // namespace wuzi
