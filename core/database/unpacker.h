#pragma once

#include <QIODevice>

#include <memory>

struct LZ4F_dctx_s;

namespace wuzi {

/// Reads a device that holds either plain bytes or one LZ4 frame, in bounded memory.
class Unpacker {
public:
    explicit Unpacker(QIODevice& input);

    /// The next `count` bytes, valid until the next call. There are fewer at the end, and after damage.
    QByteArrayView take(qsizetype count);
    /// The frame is faulty, or cut short.
    bool isDamaged() const { return m_isDamaged; }
    qint64 takenCount() const { return m_taken; }

private:
    /// False if there is no more.
    bool fill();

    QIODevice& m_input;
    /// Null for plain bytes.
    std::shared_ptr<LZ4F_dctx_s> m_frame;
    QByteArray m_packed;
    QByteArray m_bytes;
    qsizetype m_offset = 0;
    qint64 m_taken = 0;
    bool m_hasFrameEnded = false;
    bool m_isDamaged = false;
};

} // namespace wuzi
