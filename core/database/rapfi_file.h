#pragma once

#include "core/database/rapfi_value.h"
#include "core/database/unpacker.h"
#include "core/record/formats/encodings.h"

#include <QCoreApplication>

namespace wuzi {

/// Reads and writes the .db of Rapfi and Yixin-Board, as Rapfi 0.43 has it.
///
/// The file is plain or one LZ4 frame, and little-endian: a 32-bit count, then for each record a key and a
/// RapfiValue, each after its 16-bit length. A key is the rule (0, 1, 2), the width, the height, and then x
/// and y of Black's stones and of White's, each sorted. Rapfi finds only the orientation whose key sorts
/// first.
class RapfiFile {
    Q_DECLARE_TR_FUNCTIONS(wuzi::RapfiFile)

public:
    static constexpr qint64 maxRecords = 30'000'000;
    /// Once unpacked.
    static constexpr qint64 maxBytes = qint64{2} << 30;

    /// Whether the file begins like one.
    static bool isOne(const QString& path);
    struct Entry {
        Placement place;
        RapfiValue value;
    };

    /// Reads the number of records. `encoding` is for a file that does not declare UTF-8.
    explicit RapfiFile(QIODevice& input, const QByteArray& encoding = {});

    /// Steps to the next record. False after the last, and at the first fault.
    bool next();
    /// Empty for a record about a board that Wuzi does not have. Its labels lie as turnFromKey() expects.
    std::optional<Entry> entry();
    /// False for the record that only names the encoding.
    bool isPosition() const;
    bool hasMetBadText() const { return m_codec.hasMetBadText(); }
    int percentRead() const { return m_count == 0 ? 100 : static_cast<int>(100 * m_read / m_count); }
    /// Empty unless the file is damaged, or over a limit.
    QString error() const { return m_error; }

    /// What turns the points of a position's record into those of `place`.
    static Symmetry turnFromKey(const Placement& place);
    /// Empty for what the format cannot hold: Caro, and stones that do not come from moves in turn.
    static QByteArray recordOf(const Placement& place, const RapfiValue& value);
    /// A whole file, of `count` such records. It is not packed, since Yixin reads only plain ones.
    static QByteArray fileOf(QByteArray records, qint64 count);

private:
    QByteArray takeField();
    bool isKeySound() const;

    Unpacker m_bytes;
    Codec m_codec;
    bool m_isUtf8 = false;
    qint64 m_count = 0;
    qint64 m_read = 0;
    QByteArray m_key;
    QByteArray m_value;
    QString m_error;
};

} // namespace wuzi
