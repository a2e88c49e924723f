#pragma once

#include "core/database/finding_store.h"
#include "core/database/unpacker.h"

namespace wuzi {

/// Reads and writes the .db of Rapfi and Yixin-Board, as docs/database.md describes it.
class RapfiFile {
    Q_DECLARE_TR_FUNCTIONS(wuzi::RapfiFile)

public:
    static constexpr qint64 maxRecords = 30'000'000;
    /// Once unpacked.
    static constexpr qint64 maxBytes = qint64{2} << 30;

    /// Whether the file begins like one.
    static bool isOne(const QString& path);
    /// Reads the number of records.
    explicit RapfiFile(QIODevice& input);

    /// Steps to the next record. False after the last, and at the first fault.
    bool next();
    /// Empty for a record that has no value, or is about a board that Wuzi does not have. A result is a
    /// claim.
    std::optional<PlacedFinding> finding() const;
    /// False for the record that only names the encoding.
    bool isPosition() const;
    bool hasText() const;
    int percentRead() const { return m_count == 0 ? 100 : static_cast<int>(100 * m_read / m_count); }
    /// Empty unless the file is damaged, or over a limit.
    QString error() const { return m_error; }

    /// Empty for a position that the format cannot hold.
    static QByteArray recordOf(const PlacedFinding& placed);
    /// A whole file, of `count` such records.
    static QByteArray fileOf(QByteArray records, qint64 count);

private:
    QByteArray takeField();
    bool isKeySound() const;

    Unpacker m_bytes;
    qint64 m_count = 0;
    qint64 m_read = 0;
    QByteArray m_key;
    QByteArray m_value;
    QString m_error;
};

} // namespace wuzi
