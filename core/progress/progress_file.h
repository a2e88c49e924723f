#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <functional>
#include <vector>

namespace wuzi {

/// A JSON file that several running copies share. Each call blocks, and holds the file's lock while it works.
class ProgressJson {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ProgressJson)

public:
    struct Format {
        int version;
        bool (*isWhole)(const QJsonObject& json);
    };
    struct Access {
        /// What the file held; empty if it is missing, or of no use.
        QJsonObject json{};
        QString problem{};
        /// Whether the file is out of reach for now: nothing was written, and nothing may be.
        bool isBarred = false;
    };

    /// A damaged file is set aside. One from a later version is left alone.
    static Access read(const QString& path, const Format& format);
    /// Replaces what the file holds with what `change` makes of it.
    static Access update(const QString& path, const Format& format,
                         const std::function<QJsonObject(const QJsonObject&)>& change);

private:
    /// Only the holder of the lock may set a file aside, or it might move the new one of another copy.
    static Access load(const QString& path, const Format& format, bool holdsLock);
};

/// The file that keeps one part of a person's progress, a Diary or a PuzzleProgress. Changes are made to the
/// file as it stands, which another running copy may have added to, and are kept until they have been
/// written. These calls block.
template <typename Kept>
class ProgressFile {
public:
    using Change = std::function<void(Kept&)>;
    struct Contents {
        Kept progress;
        QString problem;
    };

    explicit ProgressFile(QString path) : m_path(std::move(path)) {}

    /// The result includes the changes that are not written yet.
    Contents read() const
    {
        const ProgressJson::Access stored = ProgressJson::read(m_path, Kept::format);
        return {withChanges(stored.json), stored.problem};
    }

    /// Writes `change`, after any that are left from before. Returns a problem, or an empty string.
    QString add(Change change)
    {
        m_unwritten.push_back(std::move(change));
        return flush();
    }

    /// As add(), but a change that cannot be written is given up. Returns whether it was written.
    bool addNowOrNever(Change change)
    {
        add(std::move(change));
        if (isWritten())
            return true;
        m_unwritten.pop_back();
        return false;
    }

    /// Writes the changes that are left from before. Returns a problem, or an empty string.
    QString flush()
    {
        if (isWritten())
            return {};
        const ProgressJson::Access outcome = ProgressJson::update(
            m_path, Kept::format, [this](const QJsonObject& json) { return withChanges(json).toJson(); });
        if (!outcome.isBarred)
            m_unwritten.clear();
        return outcome.problem;
    }

    bool isWritten() const { return m_unwritten.empty(); }

private:
    Kept withChanges(const QJsonObject& json) const
    {
        Kept kept = Kept::fromJson(json);
        for (const Change& change : m_unwritten)
            change(kept);
        return kept;
    }

    QString m_path;
    std::vector<Change> m_unwritten;
};

} // namespace wuzi
