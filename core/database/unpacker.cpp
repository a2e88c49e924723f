#include "core/database/unpacker.h"

#include <lz4frame.h>

namespace wuzi {
namespace {

constexpr qsizetype unpackedChunk = 1 << 18;

} // namespace

Unpacker::Unpacker(QIODevice& input) : m_input(input)
{
    if (input.peek(4) != "\x04\x22\x4d\x18")
        return;
    LZ4F_dctx* context = nullptr;
    m_isDamaged = LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) != 0;
    m_frame.reset(context, LZ4F_freeDecompressionContext);
}

QByteArrayView Unpacker::take(qsizetype count)
{
    for (bool hasMore = true; hasMore && m_bytes.size() - m_offset < count;) {
        m_bytes.remove(0, std::exchange(m_offset, 0));
        hasMore = fill();
    }
    const QByteArrayView taken =
        QByteArrayView(m_bytes).sliced(m_offset, std::min(count, m_bytes.size() - m_offset));
    m_offset += taken.size();
    m_taken += taken.size();
    return taken;
}

bool Unpacker::fill()
{
    if (m_isDamaged || m_hasFrameEnded)
        return false;
    if (!m_frame) {
        const QByteArray chunk = m_input.read(unpackedChunk);
        m_bytes += chunk;
        return !chunk.isEmpty();
    }
    if (m_packed.isEmpty())
        m_packed = m_input.read(unpackedChunk);
    const qsizetype before = m_bytes.size();
    m_bytes.resize(before + unpackedChunk);
    std::size_t written = unpackedChunk;
    std::size_t used = m_packed.size();
    const std::size_t wanted = LZ4F_decompress(m_frame.get(), m_bytes.data() + before, &written,
                                               m_packed.constData(), &used, nullptr);
    m_hasFrameEnded = wanted == 0;
    m_isDamaged = LZ4F_isError(wanted) != 0 || (!m_hasFrameEnded && written == 0 && used == 0);
    m_bytes.resize(m_isDamaged ? before : before + static_cast<qsizetype>(written));
    m_packed.remove(0, static_cast<qsizetype>(used));
    return !m_isDamaged;
}

} // namespace wuzi
