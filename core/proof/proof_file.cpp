#include "core/proof/proof_file.h"

#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"
#include "core/support/reserved_file.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>
#include <QtEndian>

namespace wuzi {
namespace {

constexpr QByteArrayView signature = "WZPROOF1";
constexpr qint64 headBytes = 5;
constexpr qint64 digestBytes = 16;
constexpr qsizetype usualBlockBytes = 1 << 20;
constexpr qint64 mostBlockBytes = 4 << 20;

constexpr char claimBlock = 'C';
constexpr char workBlock = 'W';
constexpr char nodesBlock = 'N';
constexpr char rootBlock = 'R';

QByteArray blockOf(char kind, QByteArrayView contents)
{
    QByteArray block(headBytes, kind);
    qToLittleEndian(static_cast<quint32>(contents.size()), block.data() + 1);
    block += contents;
    return block + QCryptographicHash::hash(block, QCryptographicHash::Md5);
}

QByteArray beginningFor(const ProofClaim& claim)
{
    return signature.toByteArray() +
           blockOf(claimBlock, (claim.winner == Stone::Black ? 'B' : 'W') + writeSgf(claim.line));
}

QString saveWith(const QString& path, const std::function<void(QIODevice&)>& fill)
{
    QSaveFile file(path);
    if (file.open(QFile::WriteOnly))
        fill(file);
    return file.isOpen() && file.commit() ? QString() : file.errorString();
}

} // namespace

class ProofFile::Reader {
public:
    explicit Reader(const QString& path) : m_file(path) {}

    bool readClaim()
    {
        if (QFileInfo(m_file).isDir() || !m_file.exists())
            return fail(tr("There is no such file."));
        if (const QString error = openToRead(m_file); !error.isEmpty())
            return fail(error);
        if (m_file.size() > mostBytes)
            return fail(tr("A proof can have at most %1 GiB.").arg(mostBytes >> 30));
        if (const QByteArray first = m_file.read(signature.size()); first != signature)
            return fail(first.startsWith(signature.chopped(1))
                            ? tr("This proof is from a newer version of Wuzi.")
                            : tr("This is not a proof of Wuzi's."));
        if (!nextBlock() || m_kind != claimBlock ||
            !(m_contents.startsWith('B') || m_contents.startsWith('W')))
            return failAsDamaged();
        const ReadResult line = readSgf(m_contents.mid(1));
        if (line.games.size() != 1 || !line.error.isEmpty())
            return failAsDamaged();
        const GameRecord& record = line.games.first();
        reading.proof = {{record, m_contents.startsWith('B') ? Stone::Black : Stone::White},
                         ProofGraph(record.variant.size)};
        reading.soundBytes = m_file.pos();
        return true;
    }

    void readRest(const Progress& progress, const WorkTaker& takeWork)
    {
        while (!reading.isFinished && nextBlock()) {
            if (progress && !progress(static_cast<int>(100 * m_file.pos() / m_file.size()))) {
                fail(tr("Reading was cancelled."));
                return;
            }
            if (!takeBlock(takeWork)) {
                failAsDamaged();
                return;
            }
            reading.soundBytes = m_file.pos();
        }
        // Only work is ever cut short by a kill, and only at the end.
        const bool isCutWork = !reading.isFinished && reading.proof.graph.size() == 0 && m_file.atEnd() &&
                               m_kind != nodesBlock && m_kind != rootBlock;
        if (reading.isFinished ? !m_file.atEnd() : !isCutWork)
            failAsDamaged();
    }

    Reading reading;

private:
    bool fail(const QString& error)
    {
        if (reading.error.isEmpty())
            reading.error = error;
        return false;
    }

    bool failAsDamaged() { return fail(tr("The proof is damaged after byte %L1.").arg(reading.soundBytes)); }

    bool nextBlock()
    {
        const QByteArray head = m_file.read(headBytes);
        if (head.size() < headBytes)
            return false;
        m_kind = head.front();
        const qint64 length = qFromLittleEndian<quint32>(head.data() + 1);
        if (length > mostBlockBytes)
            return false;
        m_contents = m_file.read(length);
        return m_file.read(digestBytes) ==
               QCryptographicHash::hash(head + m_contents, QCryptographicHash::Md5);
    }

    bool takeBlock(const WorkTaker& takeWork)
    {
        std::string_view bytes(m_contents.constData(), m_contents.size());
        Proof& proof = reading.proof;
        if (m_kind == workBlock)
            return !takeWork || takeWork(bytes);
        if (m_kind != nodesBlock && m_kind != rootBlock)
            return false;
        while (!bytes.empty()) {
            if (proof.graph.size() > mostPositions)
                return fail(tr("A proof can have at most %L1 positions.").arg(mostPositions));
            if (!proof.graph.addFrom(bytes))
                return false;
        }
        if (m_kind == nodesBlock || proof.graph.size() == 0)
            return m_kind == nodesBlock;
        proof.root = proof.graph.takeLast().shared;
        reading.isFinished = true;
        return true;
    }

    QFile m_file;
    char m_kind = claimBlock;
    QByteArray m_contents;
};

QString ProofFile::Reading::whyUnusable() const
{
    return error.isEmpty() && !isFinished
               ? tr("This proof is not finished. To go on, prove its position into the same file again: %1 "
                    "(%2).")
                     .arg(toQString(proof.claim.line.mainLine()),
                          QString::fromUtf8(ruleName(proof.claim.line.variant.rule)))
               : error;
}

ProofFile::Reading ProofFile::readClaim(const QString& path)
{
    Reader reader(path);
    reader.readClaim();
    return std::move(reader.reading);
}

ProofFile::Reading ProofFile::read(const QString& path, const Progress& progress, const WorkTaker& takeWork)
{
    Reader reader(path);
    if (reader.readClaim())
        reader.readRest(progress, takeWork);
    return std::move(reader.reading);
}

QString ProofFile::writeClaim(const QString& path, const ProofClaim& claim)
{
    return saveWith(path, [&](QIODevice& file) { file.write(beginningFor(claim)); });
}

QString ProofFile::write(const QString& path, const Proof& proof)
{
    return saveWith(path, [&](QIODevice& file) {
        file.write(beginningFor(proof.claim));
        QByteArray nodes;
        for (std::uint32_t index = 0; index < proof.graph.size(); ++index) {
            nodes.append(QByteArrayView(proof.graph.bytesOf(index)));
            if (nodes.size() >= usualBlockBytes)
                file.write(blockOf(nodesBlock, std::exchange(nodes, {})));
        }
        file.write(blockOf(rootBlock,
                           nodes + QByteArray::fromStdString(proof.graph.packed({.shared = proof.root}))));
    });
}

QString ProofFile::appendWork(QFile& file, std::string_view work)
{
    const QByteArray block = blockOf(workBlock, work);
    return file.write(block) == block.size() && file.flush() ? QString() : file.errorString();
}

} // namespace wuzi
